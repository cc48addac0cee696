### How far IRIS trusts each chart pattern, and anomalies in the market.

## Parts of the messages below, as in market.ftl

format-pattern-regime =
    .text = { HAS($market_regime) ->
        [yes] { $market_regime ->
            [all] { "" }
           *[other] { " " }у режимі «{ LABEL("regime", $market_regime) }»
        }
       *[no] { "" }
    }

format-pattern-success_rate =
    .text = { HAS($success_rate) ->
        [yes] { " " }Частка успішних сигналів: { PERCENT($success_rate) }.
       *[no] { "" }
    }

format-pattern-total_signals =
    .text = { HAS($total_signals) ->
        [yes] { $total_signals ->
            [one] { " " }У вибірці { $total_signals } сигнал.
            [few] { " " }У вибірці { $total_signals } сигнали.
            [many] { " " }У вибірці { $total_signals } сигналів.
           *[other] { " " }У вибірці { $total_signals } сигналу.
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

pattern-boosted = IRIS підвищує вагу патерну «{ LABEL("pattern", $pattern_slug) }»{ format-pattern-regime.text }.
    .title = Вагу патерну підвищено
    .extended = { pattern-boosted }{ format-pattern-details.text }

pattern-degraded = IRIS знижує вагу патерну «{ LABEL("pattern", $pattern_slug) }»{ format-pattern-regime.text }.
    .title = Вагу патерну знижено
    .extended = { pattern-degraded }{ format-pattern-details.text }

pattern-disabled = IRIS більше не враховує патерн «{ LABEL("pattern", $pattern_slug) }»{ format-pattern-regime.text }.
    .title = Патерн вимкнено
    .extended = { pattern-disabled }{ format-pattern-details.text }

## Anomalies: first the parts, as in market.ftl, then the messages

format-anomaly-found =
    .text = Для { $symbol }{ format-market-timeframe.text } виявлено аномалію: { LABEL("anomaly_type", $type) }.

format-anomaly-severity =
    .text = { HAS($severity) ->
        [yes] { " " }Рівень серйозності: { LABEL("anomaly_severity", $severity) }.
       *[no] { "" }
    }

format-anomaly-status =
    .text = { HAS($status) ->
        [yes] { $status ->
            [cooling] { " " }Аномалія слабшає.
            [resolved] { " " }Аномалія вже не спостерігається.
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
    .title = Аномалія на ринку { $symbol }
    .short = { $symbol }: { LABEL("anomaly_type", $type) }.
    .extended = { format-anomaly-found.text }{ format-anomaly-severity.text }{ format-market-confidence.text }{ format-market-score.text }{ format-anomaly-status.text }{ format-anomaly-summary.text }
