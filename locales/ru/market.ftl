### IRIS's signals and decisions, and the state of the market.
### A decision is reported as IRIS's assessment, never as advice to the reader.

## Parts that the market messages include. Like every format-* message, they are not keys.
## Each is empty without its param, and brings any leading space that it needs.
## The first is an adverbial; the rest are whole sentences.

format-market-timeframe =
    .text = { HAS($timeframe) ->
        [yes] { $timeframe ->
            [0] { "" }
           *[other] { " " }на таймфрейме { DURATION($timeframe, unit: "minute") }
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
        [yes] { " " }Уверенность: { PERCENT($confidence) }.
       *[no] { "" }
    }

format-market-score =
    .text = { HAS($score) ->
        [yes] { " " }Итоговый балл: { NUMBER($score, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-market-risk_score =
    .text = { HAS($risk_score) ->
        [yes] { " " }Балл с учётом риска: { NUMBER($risk_score, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-market-signal_count =
    .text = { HAS($signal_count) ->
        [yes] { $signal_count ->
            [one] { " " }Учтён { $signal_count } сигнал.
            [few] { " " }Учтено { $signal_count } сигнала.
            [many] { " " }Учтено { $signal_count } сигналов.
           *[other] { " " }Учтено { $signal_count } сигнала.
        }
       *[no] { "" }
    }

format-market-regime =
    .text = { HAS($regime) ->
        [yes] { " " }Режим рынка: { LABEL("regime", $regime) }.
       *[no] { "" }
    }

format-market-reason =
    .text = { HAS($reason_code) ->
        [yes] { " " }Причина: { LABEL("reason_code", $reason_code) }.
       *[no] { "" }
    }

format-market-signal_meaning =
    .text = { $signal_type ->
        [golden_cross] { " " }Быстрая скользящая средняя пересекла медленную снизу вверх.
        [death_cross] { " " }Быстрая скользящая средняя пересекла медленную сверху вниз.
        [bullish_breakout] { " " }Цена пробила уровень сопротивления.
        [bearish_breakdown] { " " }Цена пробила уровень поддержки.
        [trend_reversal] { " " }Возможно, тренд меняет направление.
        [volume_spike] { " " }Объём торгов намного выше обычного.
        [rsi_oversold] { " " }Индекс относительной силы необычно низок.
        [rsi_overbought] { " " }Индекс относительной силы необычно высок.
       *[other] { "" }
    }

## Signals and decisions

signal-created = { HAS($symbol) ->
    [yes] Новый сигнал по { $symbol }{ format-market-timeframe.text }: { LABEL("signal_type", $signal_type) }.
   *[no] Новый сигнал{ format-market-timeframe.text }: { LABEL("signal_type", $signal_type) }.
}
    .title = { HAS($symbol) ->
        [yes] Сигнал по { $symbol }
       *[no] Рыночный сигнал
    }
    .short = { HAS($symbol) ->
        [yes] { $symbol }: { LABEL("signal_type", $signal_type) }.
       *[no] Сигнал: { LABEL("signal_type", $signal_type) }.
    }
    .extended = { signal-created }{ format-market-signal_meaning.text }{ format-market-confidence.text }

decision-generated = { HAS($symbol) ->
    [yes] Оценка IRIS по { $symbol }{ format-market-timeframe.text } — «{ LABEL("decision", $decision) }».
   *[no] Оценка IRIS{ format-market-timeframe.text } — «{ LABEL("decision", $decision) }».
}{ format-market-confidence.text }{ format-market-reason.text }
    .title = { HAS($symbol) ->
        [yes] Оценка { $symbol }
       *[no] Оценка IRIS
    }
    .short = { HAS($symbol) ->
        [yes] Оценка { $symbol }: «{ LABEL("decision", $decision) }».
       *[no] Оценка: «{ LABEL("decision", $decision) }».
    }
    .extended = { decision-generated }{ format-market-score.text }{ format-market-signal_count.text }{ format-market-regime.text }

iris-decision = Оценка IRIS по { $coin }{ format-market-timeframe.text } — «{ LABEL("decision", $decision) }».{ format-market-confidence.text }{ format-market-reason.text }
    .title = Оценка { $coin }
    .short = Оценка { $coin }: «{ LABEL("decision", $decision) }».
    .extended = { iris-decision }{ format-market-score.text }{ format-market-risk_score.text }

iris-investment_signal = Инвестиционный сигнал IRIS по { $coin }{ format-market-timeframe.text } — «{ LABEL("decision", $decision) }».{ format-market-confidence.text }{ format-market-reason.text }
    .title = Инвестиционный сигнал по { $coin }
    .short = Сигнал по { $coin }: «{ LABEL("decision", $decision) }».
    .extended = { iris-investment_signal }{ format-market-score.text }{ format-market-risk_score.text }

## The state of the market

market-regime_changed = { HAS($symbol) ->
    [yes] Режим рынка по { $symbol }{ format-market-timeframe.text } сменился: теперь это { LABEL("regime", $regime) }.
   *[no] Режим рынка{ format-market-timeframe.text } сменился: теперь это { LABEL("regime", $regime) }.
}
    .title = Смена режима рынка
    .extended = { market-regime_changed }{ format-market-confidence.text }

market-cycle_changed = { HAS($symbol) ->
    [yes] { $symbol }{ format-market-timeframe.text } переходит в фазу { LABEL("cycle_phase", $cycle_phase, case: "genitive") }.
   *[no] Рынок{ format-market-timeframe.text } переходит в фазу { LABEL("cycle_phase", $cycle_phase, case: "genitive") }.
}
    .title = Новая фаза рыночного цикла
    .extended = { market-cycle_changed }{ format-market-confidence.text }

## Why IRIS made no new assessment

reason-signals_not_found = Сигналы не найдены.
    .title = Нет сигналов

reason-fusion_window_empty = Нет свежих сигналов для сводной оценки.
    .title = Нет свежих сигналов

reason-fusion_timeframes_not_found = Нет таймфреймов для сводной оценки.
    .title = Нет таймфреймов

reason-decision_unchanged = Оценка не изменилась.
    .title = Оценка без изменений

reason-decision_not_found = Оценка по этому активу не найдена.
    .title = Нет оценки

reason-coin_metrics_not_found = Метрики по этому активу не найдены.
    .title = Нет метрик
