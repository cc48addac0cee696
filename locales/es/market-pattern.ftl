### How far IRIS trusts each chart pattern, and anomalies in the market.

## Parts of the messages below, as in market.ftl

format-pattern-regime =
    .text = { HAS($market_regime) ->
        [yes] { $market_regime ->
            [all] { "" }
           *[other] { " " }en el régimen de { LABEL("regime", $market_regime) }
        }
       *[no] { "" }
    }

format-pattern-success_rate =
    .text = { HAS($success_rate) ->
        [yes] { " " }Tasa de acierto: { PERCENT($success_rate) }.
       *[no] { "" }
    }

format-pattern-total_signals =
    .text = { HAS($total_signals) ->
        [yes] { $total_signals ->
            [one] { " " }La muestra es de una señal.
            [many] { " " }La muestra es de { $total_signals } de señales.
           *[other] { " " }La muestra es de { $total_signals } señales.
        }
       *[no] { "" }
    }

format-pattern-symbol =
    .text = { HAS($symbol) ->
        [yes] { " " }Activo: { $symbol }.
       *[no] { "" }
    }

format-pattern-details =
    .text = { format-pattern-success_rate.text }{ format-pattern-total_signals.text }{ format-pattern-symbol.text }{ format-market-timeframe_sentence.text }

## Patterns

pattern-boosted = IRIS da ahora más peso al patrón de { LABEL("pattern", $pattern_slug) }{ format-pattern-regime.text }.
    .title = Patrón con más peso
    .extended = { pattern-boosted }{ format-pattern-details.text }

pattern-degraded = IRIS da ahora menos peso al patrón de { LABEL("pattern", $pattern_slug) }{ format-pattern-regime.text }.
    .title = Patrón con menos peso
    .extended = { pattern-degraded }{ format-pattern-details.text }

pattern-disabled = IRIS ha dejado de usar el patrón de { LABEL("pattern", $pattern_slug) }{ format-pattern-regime.text }.
    .title = Patrón desactivado
    .extended = { pattern-disabled }{ format-pattern-details.text }

## Anomalies: first the parts, as in market.ftl, then the messages

format-anomaly-found =
    .text = { $symbol } ha registrado una anomalía{ format-market-timeframe.text }: { LABEL("anomaly_type", $type) }.

format-anomaly-severity =
    .text = { HAS($severity) ->
        [yes] { " " }Gravedad: { LABEL("anomaly_severity", $severity) }.
       *[no] { "" }
    }

format-anomaly-status =
    .text = { HAS($status) ->
        [yes] { $status ->
            [cooling] { " " }La anomalía está remitiendo.
            [resolved] { " " }La anomalía ya ha terminado.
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
    .title = Anomalía en { $symbol }
    .short = { $symbol }: { LABEL("anomaly_type", $type) }.
    .extended = { format-anomaly-found.text }{ format-anomaly-severity.text }{ format-market-confidence.text }{ format-market-score.text }{ format-anomaly-status.text }{ format-anomaly-summary.text }
