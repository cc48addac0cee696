### Where IRIS's data comes from: its sources, price history and the start of analysis.

## Data sources: first the parts, as in market.ftl, then the messages

format-market_structure-alert =
    .text = { $alert_kind ->
        [error] Не удалось получить данные из источника «{ $display_name }».
        [stale] Данные источника «{ $display_name }» устарели.
        [quarantined] { format-market_structure-quarantined.text }
       *[other] Источник данных «{ $display_name }» требует внимания: { LABEL("alert_kind", $alert_kind) }.
    }

format-market_structure-quarantined =
    .text = Источник данных «{ $display_name }» помещён в карантин.

format-market_structure-severity =
    .text = { HAS($severity) ->
        [yes] { " " }Уровень оповещения: { LABEL("alert_severity", $severity) }.
       *[no] { "" }
    }

format-market_structure-failures =
    .text = { HAS($consecutive_failures) ->
        [yes] { $consecutive_failures ->
            [0] { "" }
            [1] { " " }Последняя попытка не удалась.
            [one] { " " }Уже { $consecutive_failures } сбой подряд.
            [few] { " " }Уже { $consecutive_failures } сбоя подряд.
            [many] { " " }Уже { $consecutive_failures } сбоев подряд.
           *[other] { " " }Уже { $consecutive_failures } сбоя подряд.
        }
       *[no] { "" }
    }

format-market_structure-stale_after =
    .text = { HAS($stale_after_seconds) ->
        [yes] { " " }Данные считаются устаревшими, если не обновлялись { DURATION($stale_after_seconds, case: "accusative") }.
       *[no] { "" }
    }

format-market_structure-last_error =
    .text = { HAS($last_error) ->
        [yes] { " " }Последняя ошибка: { $last_error }
       *[no] { "" }
    }

format-market_structure-details =
    .text = { format-market_structure-severity.text }{ format-market_structure-failures.text }{ format-market_structure-stale_after.text }{ format-market_structure-last_error.text }

market_structure-source_alerted = { format-market_structure-alert.text }{ format-market_structure-last_error.text }
    .title = Проблема с источником данных
    .short = { format-market_structure-alert.text }
    .extended = { format-market_structure-alert.text }{ format-market_structure-details.text }

market_structure-source_quarantined = { format-market_structure-quarantined.text }{ format-market_structure-last_error.text }
    .title = Источник данных в карантине
    .short = { format-market_structure-quarantined.text }
    .extended = { format-market_structure-quarantined.text }{ format-market_structure-details.text }

## The older analysis stream: first the parts, as in market.ftl, then the messages

format-coin-points =
    .text = { HAS($loaded_points) ->
        [yes] { HAS($total_points) ->
            [yes] { " " }Загружено точек данных: { NUMBER($loaded_points) } из { NUMBER($total_points) }.
           *[no] { " " }Загружено точек данных: { NUMBER($loaded_points) }.
        }
       *[no] { HAS($total_points) ->
            [yes] { " " }Всего точек данных: { NUMBER($total_points) }.
           *[no] { "" }
        }
    }

coin-history-progress = { HAS($symbol) ->
    [yes] История цен { $symbol } загружена на { QUANTITY($progress_percent, "%", maximumFractionDigits: 1, roundingMode: "trunc", case: "accusative") }.
   *[no] История цен загружена на { QUANTITY($progress_percent, "%", maximumFractionDigits: 1, roundingMode: "trunc", case: "accusative") }.
}
    .title = Загрузка истории цен
    .extended = { coin-history-progress }{ format-coin-points.text }

coin-history-loaded = { HAS($symbol) ->
    [yes] История цен { $symbol } загружена.
   *[no] История цен загружена.
}
    .title = История цен загружена
    .extended = { coin-history-loaded }{ format-coin-points.text }

coin-ready_for_analysis = { HAS($symbol) ->
    [yes] Актив { $coin_name } ({ $symbol }) готов к анализу.
   *[no] Актив { $coin_name } готов к анализу.
}
    .title = Актив готов к анализу

analysis-started = { HAS($symbol) ->
    [yes] Начался анализ актива { $coin_name } ({ $symbol }).
   *[no] Начался анализ актива { $coin_name }.
}
    .title = Анализ начат
