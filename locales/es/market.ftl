### IRIS's signals and decisions, and the state of the market.
### A decision is reported as IRIS's assessment, never as advice to the reader.

## Parts that the market messages include. Like every format-* message, they are not keys.
## Each is empty without its param, and brings any leading space that it needs.
## The first is an adverbial; the rest are whole sentences.

format-market-timeframe =
    .text = { HAS($timeframe) ->
        [yes] { $timeframe ->
            [0] { "" }
           *[other] { " " }en el gráfico de { DURATION($timeframe, unit: "minute") }
        }
       *[no] { "" }
    }

format-market-timeframe_sentence =
    .text = { HAS($timeframe) ->
        [yes] { $timeframe ->
            [0] { "" }
           *[other] { " " }Temporalidad: { DURATION($timeframe, unit: "minute") }.
        }
       *[no] { "" }
    }

format-market-confidence =
    .text = { HAS($confidence) ->
        [yes] { " " }Nivel de confianza: { PERCENT($confidence) }.
       *[no] { "" }
    }

format-market-score =
    .text = { HAS($score) ->
        [yes] { " " }Puntuación: { NUMBER($score, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-market-risk_score =
    .text = { HAS($risk_score) ->
        [yes] { " " }Puntuación ajustada al riesgo: { NUMBER($risk_score, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-market-signal_count =
    .text = { HAS($signal_count) ->
        [yes] { $signal_count ->
            [one] { " " }La valoración se basa en una señal.
            [many] { " " }La valoración se basa en { $signal_count } de señales.
           *[other] { " " }La valoración se basa en { $signal_count } señales.
        }
       *[no] { "" }
    }

format-market-regime =
    .text = { HAS($regime) ->
        [yes] { " " }Régimen de mercado: { LABEL("regime", $regime) }.
       *[no] { "" }
    }

format-market-reason =
    .text = { HAS($reason_code) ->
        [yes] { " " }Motivo: { LABEL("reason_code", $reason_code) }.
       *[no] { "" }
    }

format-market-signal_meaning =
    .text = { $signal_type ->
        [golden_cross] { " " }La media móvil rápida ha cruzado al alza la lenta.
        [death_cross] { " " }La media móvil rápida ha cruzado a la baja la lenta.
        [bullish_breakout] { " " }El precio ha superado una resistencia.
        [bearish_breakdown] { " " }El precio ha perdido un soporte.
        [trend_reversal] { " " }La tendencia podría estar girando.
        [volume_spike] { " " }El volumen negociado es muy superior al habitual.
        [rsi_oversold] { " " }El índice de fuerza relativa está inusualmente bajo.
        [rsi_overbought] { " " }El índice de fuerza relativa está inusualmente alto.
       *[other] { "" }
    }

## Signals and decisions

signal-created = { HAS($symbol) ->
    [yes] Nueva señal de { $symbol }{ format-market-timeframe.text }: { LABEL("signal_type", $signal_type) }.
   *[no] Nueva señal{ format-market-timeframe.text }: { LABEL("signal_type", $signal_type) }.
}
    .title = { HAS($symbol) ->
        [yes] Señal de { $symbol }
       *[no] Señal de mercado
    }
    .short = { HAS($symbol) ->
        [yes] { $symbol }: { LABEL("signal_type", $signal_type) }.
       *[no] Señal: { LABEL("signal_type", $signal_type) }.
    }
    .extended = { signal-created }{ format-market-signal_meaning.text }{ format-market-confidence.text }

decision-generated = { HAS($symbol) ->
    [yes] La valoración de IRIS para { $symbol }{ format-market-timeframe.text } es «{ LABEL("decision", $decision) }».
   *[no] La valoración de IRIS{ format-market-timeframe.text } es «{ LABEL("decision", $decision) }».
}{ format-market-confidence.text }{ format-market-reason.text }
    .title = { HAS($symbol) ->
        [yes] Valoración de { $symbol }
       *[no] Valoración de IRIS
    }
    .short = { HAS($symbol) ->
        [yes] Valoración de { $symbol }: «{ LABEL("decision", $decision) }».
       *[no] Valoración: «{ LABEL("decision", $decision) }».
    }
    .extended = { decision-generated }{ format-market-score.text }{ format-market-signal_count.text }{ format-market-regime.text }

iris-decision = La valoración de IRIS para { $coin }{ format-market-timeframe.text } es «{ LABEL("decision", $decision) }».{ format-market-confidence.text }{ format-market-reason.text }
    .title = Valoración de { $coin }
    .short = Valoración de { $coin }: «{ LABEL("decision", $decision) }».
    .extended = { iris-decision }{ format-market-score.text }{ format-market-risk_score.text }

iris-investment_signal = La señal de inversión de IRIS para { $coin }{ format-market-timeframe.text } es «{ LABEL("decision", $decision) }».{ format-market-confidence.text }{ format-market-reason.text }
    .title = Señal de inversión para { $coin }
    .short = Señal para { $coin }: «{ LABEL("decision", $decision) }».
    .extended = { iris-investment_signal }{ format-market-score.text }{ format-market-risk_score.text }

## The state of the market

market-regime_changed = { HAS($symbol) ->
    [yes] { $symbol } cambia de régimen de mercado{ format-market-timeframe.text }: { LABEL("regime", $regime) }.
   *[no] El mercado cambia de régimen{ format-market-timeframe.text }: { LABEL("regime", $regime) }.
}
    .title = Cambio de régimen de mercado
    .extended = { market-regime_changed }{ format-market-confidence.text }

market-cycle_changed = { HAS($symbol) ->
    [yes] { $symbol } pasa a la fase de { LABEL("cycle_phase", $cycle_phase) }{ format-market-timeframe.text }.
   *[no] El mercado pasa a la fase de { LABEL("cycle_phase", $cycle_phase) }{ format-market-timeframe.text }.
}
    .title = Nueva fase del ciclo de mercado
    .extended = { market-cycle_changed }{ format-market-confidence.text }

## Why IRIS made no new assessment

reason-signals_not_found = No se han encontrado señales.
    .title = Sin señales

reason-fusion_window_empty = No hay señales recientes que combinar.
    .title = Sin señales recientes

reason-fusion_timeframes_not_found = No hay temporalidades en las que combinar señales.
    .title = Sin temporalidades

reason-decision_unchanged = La valoración no ha cambiado.
    .title = Valoración sin cambios

reason-decision_not_found = No se ha encontrado ninguna valoración de este activo.
    .title = Sin valoración

reason-coin_metrics_not_found = No se han encontrado métricas de este activo.
    .title = Sin métricas
