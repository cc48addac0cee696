### IRIS's signals and decisions, and the state of the market.
### A decision is reported as IRIS's assessment, never as advice to the reader.

## Parts that the market messages include. Like every format-* message, they are not keys.
## Each is empty without its param, and brings any leading space that it needs.
## The first is an adverbial; the rest are whole sentences.

format-market-timeframe =
    .text = { HAS($timeframe) ->
        [yes] { $timeframe ->
            [0] { "" }
           *[other] { " " }на таймфреймі { DURATION($timeframe, unit: "minute") }
        }
       *[no] { "" }
    }

format-market-timeframe_sentence =
    .text = { HAS($timeframe) ->
        [yes] { $timeframe ->
            [0] { "" }
           *[other] { " " }Таймфрейм: { DURATION($timeframe, unit: "minute") }.
        }
       *[no] { "" }
    }

format-market-confidence =
    .text = { HAS($confidence) ->
        [yes] { " " }Упевненість: { PERCENT($confidence) }.
       *[no] { "" }
    }

format-market-score =
    .text = { HAS($score) ->
        [yes] { " " }Підсумковий бал: { NUMBER($score, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-market-risk_score =
    .text = { HAS($risk_score) ->
        [yes] { " " }Бал з урахуванням ризику: { NUMBER($risk_score, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-market-signal_count =
    .text = { HAS($signal_count) ->
        [yes] { $signal_count ->
            [one] { " " }Враховано { $signal_count } сигнал.
            [few] { " " }Враховано { $signal_count } сигнали.
            [many] { " " }Враховано { $signal_count } сигналів.
           *[other] { " " }Враховано { $signal_count } сигналу.
        }
       *[no] { "" }
    }

format-market-regime =
    .text = { HAS($regime) ->
        [yes] { " " }Режим ринку: { LABEL("regime", $regime) }.
       *[no] { "" }
    }

format-market-reason =
    .text = { HAS($reason_code) ->
        [yes] { " " }Причина: { LABEL("reason_code", $reason_code) }.
       *[no] { "" }
    }

format-market-signal_meaning =
    .text = { $signal_type ->
        [golden_cross] { " " }Швидка ковзна середня перетнула повільну знизу вгору.
        [death_cross] { " " }Швидка ковзна середня перетнула повільну згори вниз.
        [bullish_breakout] { " " }Ціна пробила рівень опору.
        [bearish_breakdown] { " " }Ціна пробила рівень підтримки.
        [trend_reversal] { " " }Можливо, тренд змінює напрямок.
        [volume_spike] { " " }Обсяг торгів значно вищий за звичайний.
        [rsi_oversold] { " " }Індекс відносної сили незвично низький.
        [rsi_overbought] { " " }Індекс відносної сили незвично високий.
       *[other] { "" }
    }

## Signals and decisions

signal-created = { HAS($symbol) ->
    [yes] Новий сигнал щодо { $symbol }{ format-market-timeframe.text }: { LABEL("signal_type", $signal_type) }.
   *[no] Новий сигнал{ format-market-timeframe.text }: { LABEL("signal_type", $signal_type) }.
}
    .title = { HAS($symbol) ->
        [yes] Сигнал щодо { $symbol }
       *[no] Ринковий сигнал
    }
    .short = { HAS($symbol) ->
        [yes] { $symbol }: { LABEL("signal_type", $signal_type) }.
       *[no] Сигнал: { LABEL("signal_type", $signal_type) }.
    }
    .extended = { signal-created }{ format-market-signal_meaning.text }{ format-market-confidence.text }

decision-generated = { HAS($symbol) ->
    [yes] Оцінка IRIS щодо { $symbol }{ format-market-timeframe.text } — «{ LABEL("decision", $decision) }».
   *[no] Оцінка IRIS{ format-market-timeframe.text } — «{ LABEL("decision", $decision) }».
}{ format-market-confidence.text }{ format-market-reason.text }
    .title = { HAS($symbol) ->
        [yes] Оцінка { $symbol }
       *[no] Оцінка IRIS
    }
    .short = { HAS($symbol) ->
        [yes] Оцінка { $symbol }: «{ LABEL("decision", $decision) }».
       *[no] Оцінка: «{ LABEL("decision", $decision) }».
    }
    .extended = { decision-generated }{ format-market-score.text }{ format-market-signal_count.text }{ format-market-regime.text }

iris-decision = Оцінка IRIS щодо { $coin }{ format-market-timeframe.text } — «{ LABEL("decision", $decision) }».{ format-market-confidence.text }{ format-market-reason.text }
    .title = Оцінка { $coin }
    .short = Оцінка { $coin }: «{ LABEL("decision", $decision) }».
    .extended = { iris-decision }{ format-market-score.text }{ format-market-risk_score.text }

iris-investment_signal = Інвестиційний сигнал IRIS щодо { $coin }{ format-market-timeframe.text } — «{ LABEL("decision", $decision) }».{ format-market-confidence.text }{ format-market-reason.text }
    .title = Інвестиційний сигнал щодо { $coin }
    .short = Сигнал щодо { $coin }: «{ LABEL("decision", $decision) }».
    .extended = { iris-investment_signal }{ format-market-score.text }{ format-market-risk_score.text }

## The state of the market

market-regime_changed = { HAS($symbol) ->
    [yes] Режим ринку для { $symbol }{ format-market-timeframe.text } змінився: тепер це { LABEL("regime", $regime) }.
   *[no] Режим ринку{ format-market-timeframe.text } змінився: тепер це { LABEL("regime", $regime) }.
}
    .title = Зміна режиму ринку
    .extended = { market-regime_changed }{ format-market-confidence.text }

market-cycle_changed = { HAS($symbol) ->
    [yes] { $symbol }{ format-market-timeframe.text } переходить у фазу { LABEL("cycle_phase", $cycle_phase, case: "genitive") }.
   *[no] Ринок{ format-market-timeframe.text } переходить у фазу { LABEL("cycle_phase", $cycle_phase, case: "genitive") }.
}
    .title = Нова фаза ринкового циклу
    .extended = { market-cycle_changed }{ format-market-confidence.text }

## Why IRIS made no new assessment

reason-signals_not_found = Сигналів не знайдено.
    .title = Немає сигналів

reason-fusion_window_empty = Немає свіжих сигналів для зведеної оцінки.
    .title = Немає свіжих сигналів

reason-fusion_timeframes_not_found = Немає таймфреймів для зведеної оцінки.
    .title = Немає таймфреймів

reason-decision_unchanged = Оцінка не змінилася.
    .title = Оцінка без змін

reason-decision_not_found = Оцінки щодо цього активу не знайдено.
    .title = Немає оцінки

reason-coin_metrics_not_found = Метрик цього активу не знайдено.
    .title = Немає метрик
