### How far IRIS trusts each chart pattern, and anomalies in the market.

## Parts of the messages below, as in market.ftl

format-pattern-regime =
    .text = { HAS($market_regime) ->
        [yes] { $market_regime ->
            [all] { "" }
           *[other] { " " }в режиме «{ LABEL("regime", $market_regime) }»
        }
       *[no] { "" }
    }

format-pattern-success_rate =
    .text = { HAS($success_rate) ->
        [yes] { " " }Доля успешных сигналов: { PERCENT($success_rate) }.
       *[no] { "" }
    }

format-pattern-total_signals =
    .text = { HAS($total_signals) ->
        [yes] { $total_signals ->
            [one] { " " }В выборке { $total_signals } сигнал.
            [few] { " " }В выборке { $total_signals } сигнала.
            [many] { " " }В выборке { $total_signals } сигналов.
           *[other] { " " }В выборке { $total_signals } сигнала.
        }
       *[no] { "" }
    }

format-pattern-symbol =
    .text = { HAS($symbol) ->
        [yes] { " " }Актив: { $symbol }.
       *[no] { "" }
    }

format-pattern-details =
    .text = { format-pattern-success_rate.text }{ format-pattern-total_signals.text }{ format-pattern-symbol.text }{ format-market-timeframe_sentence.text }

## Patterns

pattern-boosted = IRIS повышает вес паттерна «{ LABEL("pattern", $pattern_slug) }»{ format-pattern-regime.text }.
    .title = Вес паттерна повышен
    .extended = { pattern-boosted }{ format-pattern-details.text }

pattern-degraded = IRIS снижает вес паттерна «{ LABEL("pattern", $pattern_slug) }»{ format-pattern-regime.text }.
    .title = Вес паттерна снижен
    .extended = { pattern-degraded }{ format-pattern-details.text }

pattern-disabled = IRIS больше не учитывает паттерн «{ LABEL("pattern", $pattern_slug) }»{ format-pattern-regime.text }.
    .title = Паттерн отключён
    .extended = { pattern-disabled }{ format-pattern-details.text }

## Anomalies: first the parts, as in market.ftl, then the messages

format-anomaly-found =
    .text = По { $symbol }{ format-market-timeframe.text } обнаружена аномалия: { LABEL("anomaly_type", $type) }.

format-anomaly-severity =
    .text = { HAS($severity) ->
        [yes] { " " }Уровень серьёзности: { LABEL("anomaly_severity", $severity) }.
       *[no] { "" }
    }

format-anomaly-status =
    .text = { HAS($status) ->
        [yes] { $status ->
            [cooling] { " " }Аномалия ослабевает.
            [resolved] { " " }Аномалия уже не наблюдается.
           *[other] { "" }
        }
       *[no] { "" }
    }

format-anomaly-summary =
    .text = { HAS($summary) ->
        [yes] { " " }{ $summary }
       *[no] { "" }
    }

anomaly-detected = { format-anomaly-found.text }{ format-anomaly-severity.text }{ format-anomaly-status.text }{ format-anomaly-summary.text }
    .title = Аномалия по { $symbol }
    .short = { $symbol }: { LABEL("anomaly_type", $type) }.
    .extended = { format-anomaly-found.text }{ format-anomaly-severity.text }{ format-market-confidence.text }{ format-market-score.text }{ format-anomaly-status.text }{ format-anomaly-summary.text }
