### Where IRIS's data comes from: its sources, price history and the start of analysis.

## Data sources: first the parts, as in market.ftl, then the messages

format-market_structure-alert =
    .text = { $alert_kind ->
        [error] No se ha podido consultar la fuente de datos «{ $display_name }».
        [stale] Los datos de la fuente «{ $display_name }» están desactualizados.
        [quarantined] { format-market_structure-quarantined.text }
       *[other] La fuente de datos «{ $display_name }» requiere atención: { LABEL("alert_kind", $alert_kind) }.
    }

format-market_structure-quarantined =
    .text = La fuente de datos «{ $display_name }» se ha puesto en cuarentena.

format-market_structure-severity =
    .text = { HAS($severity) ->
        [yes] { " " }Nivel de alerta: { LABEL("alert_severity", $severity) }.
       *[no] { "" }
    }

format-market_structure-failures =
    .text = { HAS($consecutive_failures) ->
        [yes] { $consecutive_failures ->
            [0] { "" }
            [one] { " " }Ha fallado el último intento.
            [many] { " " }Acumula { $consecutive_failures } de fallos seguidos.
           *[other] { " " }Acumula { $consecutive_failures } fallos seguidos.
        }
       *[no] { "" }
    }

format-market_structure-stale_after =
    .text = { HAS($stale_after_seconds) ->
        [yes] { " " }Sus datos caducan tras { DURATION($stale_after_seconds) } sin actualizarse.
       *[no] { "" }
    }

format-market_structure-last_error =
    .text = { HAS($last_error) ->
        [yes] { " " }Último error: { $last_error }
       *[no] { "" }
    }

format-market_structure-details =
    .text = { format-market_structure-severity.text }{ format-market_structure-failures.text }{ format-market_structure-stale_after.text }{ format-market_structure-last_error.text }

market_structure-source_alerted = { format-market_structure-alert.text }{ format-market_structure-last_error.text }
    .title = Problema con una fuente de datos
    .short = { format-market_structure-alert.text }
    .extended = { format-market_structure-alert.text }{ format-market_structure-details.text }

market_structure-source_quarantined = { format-market_structure-quarantined.text }{ format-market_structure-last_error.text }
    .title = Fuente de datos en cuarentena
    .short = { format-market_structure-quarantined.text }
    .extended = { format-market_structure-quarantined.text }{ format-market_structure-details.text }

## The older analysis stream: first the parts, as in market.ftl, then the messages

format-coin-points =
    .text = { HAS($loaded_points) ->
        [yes] { HAS($total_points) ->
            [yes] { " " }Registros cargados: { NUMBER($loaded_points) } de { NUMBER($total_points) }.
           *[no] { " " }Registros cargados: { NUMBER($loaded_points) }.
        }
       *[no] { HAS($total_points) ->
            [yes] { " " }Total de registros: { NUMBER($total_points) }.
           *[no] { "" }
        }
    }

coin-history-progress = { HAS($symbol) ->
    [yes] Se ha cargado el { QUANTITY($progress_percent, "%", maximumFractionDigits: 1, roundingMode: "trunc") } del histórico de precios de { $symbol }.
   *[no] Se ha cargado el { QUANTITY($progress_percent, "%", maximumFractionDigits: 1, roundingMode: "trunc") } del histórico de precios.
}
    .title = Cargando el histórico de precios
    .extended = { coin-history-progress }{ format-coin-points.text }

coin-history-loaded = { HAS($symbol) ->
    [yes] Se ha cargado el histórico de precios de { $symbol }.
   *[no] Se ha cargado el histórico de precios.
}
    .title = Histórico de precios cargado
    .extended = { coin-history-loaded }{ format-coin-points.text }

coin-ready_for_analysis = { HAS($symbol) ->
    [yes] Ya se puede analizar { $coin_name } ({ $symbol }).
   *[no] Ya se puede analizar { $coin_name }.
}
    .title = Activo listo para el análisis

analysis-started = { HAS($symbol) ->
    [yes] Ha comenzado el análisis de { $coin_name } ({ $symbol }).
   *[no] Ha comenzado el análisis de { $coin_name }.
}
    .title = Análisis iniciado
