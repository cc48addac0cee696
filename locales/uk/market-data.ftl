### Where IRIS's data comes from: its sources, price history and the start of analysis.

## Data sources: first the parts, as in market.ftl, then the messages

format-market_structure-alert =
    .text = { $alert_kind ->
        [error] Не вдалося отримати дані з джерела «{ $display_name }».
        [stale] Дані джерела «{ $display_name }» застаріли.
        [quarantined] { format-market_structure-quarantined.text }
       *[other] Джерело даних «{ $display_name }» потребує уваги: { LABEL("alert_kind", $alert_kind) }.
    }

format-market_structure-quarantined =
    .text = Джерело даних «{ $display_name }» переведено в карантин.

format-market_structure-severity =
    .text = { HAS($severity) ->
        [yes] { " " }Рівень сповіщення: { LABEL("alert_severity", $severity) }.
       *[no] { "" }
    }

format-market_structure-failures =
    .text = { HAS($consecutive_failures) ->
        [yes] { $consecutive_failures ->
            [0] { "" }
            [1] { " " }Остання спроба не вдалася.
            [one] { " " }Уже { $consecutive_failures } збій поспіль.
            [few] { " " }Уже { $consecutive_failures } збої поспіль.
            [many] { " " }Уже { $consecutive_failures } збоїв поспіль.
           *[other] { " " }Уже { $consecutive_failures } збою поспіль.
        }
       *[no] { "" }
    }

format-market_structure-stale_after =
    .text = { HAS($stale_after_seconds) ->
        [yes] { " " }Дані вважаються застарілими, якщо не оновлювалися { DURATION($stale_after_seconds, case: "accusative") }.
       *[no] { "" }
    }

format-market_structure-last_error =
    .text = { HAS($last_error) ->
        [yes] { " " }Остання помилка: { $last_error }
       *[no] { "" }
    }

format-market_structure-details =
    .text = { format-market_structure-severity.text }{ format-market_structure-failures.text }{ format-market_structure-stale_after.text }{ format-market_structure-last_error.text }

market_structure-source_alerted = { format-market_structure-alert.text }{ format-market_structure-last_error.text }
    .title = Проблема з джерелом даних
    .short = { format-market_structure-alert.text }
    .extended = { format-market_structure-alert.text }{ format-market_structure-details.text }

market_structure-source_quarantined = { format-market_structure-quarantined.text }{ format-market_structure-last_error.text }
    .title = Джерело даних у карантині
    .short = { format-market_structure-quarantined.text }
    .extended = { format-market_structure-quarantined.text }{ format-market_structure-details.text }

## The older analysis stream: first the parts, as in market.ftl, then the messages

format-coin-points =
    .text = { HAS($loaded_points) ->
        [yes] { HAS($total_points) ->
            [yes] { " " }Завантажено точок даних: { NUMBER($loaded_points) } із { NUMBER($total_points) }.
           *[no] { " " }Завантажено точок даних: { NUMBER($loaded_points) }.
        }
       *[no] { HAS($total_points) ->
            [yes] { " " }Усього точок даних: { NUMBER($total_points) }.
           *[no] { "" }
        }
    }

coin-history-progress = { HAS($symbol) ->
    [yes] Історію цін { $symbol } завантажено на { QUANTITY($progress_percent, "%", maximumFractionDigits: 1, roundingMode: "trunc", case: "accusative") }.
   *[no] Історію цін завантажено на { QUANTITY($progress_percent, "%", maximumFractionDigits: 1, roundingMode: "trunc", case: "accusative") }.
}
    .title = Завантаження історії цін
    .extended = { coin-history-progress }{ format-coin-points.text }

coin-history-loaded = { HAS($symbol) ->
    [yes] Історію цін { $symbol } завантажено.
   *[no] Історію цін завантажено.
}
    .title = Історію цін завантажено
    .extended = { coin-history-loaded }{ format-coin-points.text }

coin-ready_for_analysis = { HAS($symbol) ->
    [yes] Актив { $coin_name } ({ $symbol }) готовий до аналізу.
   *[no] Актив { $coin_name } готовий до аналізу.
}
    .title = Актив готовий до аналізу

analysis-started = { HAS($symbol) ->
    [yes] Розпочато аналіз активу { $coin_name } ({ $symbol }).
   *[no] Розпочато аналіз активу { $coin_name }.
}
    .title = Аналіз розпочато
