### Where IRIS's data comes from: its sources, price history and the start of analysis.

## Data sources: first the parts, as in market.ftl, then the messages

format-market_structure-alert =
    .text = { $alert_kind ->
        [error] The data source “{ $display_name }” could not be read.
        [stale] The data from “{ $display_name }” is out of date.
        [quarantined] { format-market_structure-quarantined.text }
       *[other] The data source “{ $display_name }” needs attention: { LABEL("alert_kind", $alert_kind) }.
    }

format-market_structure-quarantined =
    .text = The data source “{ $display_name }” has been quarantined.

format-market_structure-severity =
    .text = { HAS($severity) ->
        [yes] { " " }Alert level: { LABEL("alert_severity", $severity) }.
       *[no] { "" }
    }

format-market_structure-failures =
    .text = { HAS($consecutive_failures) ->
        [yes] { $consecutive_failures ->
            [0] { "" }
            [one] { " " }The last attempt failed.
           *[other] { " " }The last { $consecutive_failures } attempts failed.
        }
       *[no] { "" }
    }

format-market_structure-stale_after =
    .text = { HAS($stale_after_seconds) ->
        [yes] { " " }Its data counts as stale after { DURATION($stale_after_seconds) } without an update.
       *[no] { "" }
    }

format-market_structure-last_error =
    .text = { HAS($last_error) ->
        [yes] { " " }Last error: { $last_error }
       *[no] { "" }
    }

format-market_structure-details =
    .text = { format-market_structure-severity.text }{ format-market_structure-failures.text }{ format-market_structure-stale_after.text }{ format-market_structure-last_error.text }

# A source of market data is failing, stale or quarantined.
# $display_name: the source. Example: "Binance Futures"
# $alert_kind: what is wrong. Example: "error" | "stale" | "quarantined" | "rate_limited"
# $severity (optional): how serious it is. Example: "warning" | "error" | "critical"
# $consecutive_failures (optional): polls that have failed in a row. Example: 3
# $stale_after_seconds (optional): seconds without an update after which its data is stale. Example: 900 | 60
# $last_error (optional): free text. Example: "The server did not answer in time."
market_structure-source_alerted = { format-market_structure-alert.text }{ format-market_structure-last_error.text }
    .title = Data source problem
    .short = { format-market_structure-alert.text }
    .extended = { format-market_structure-alert.text }{ format-market_structure-details.text }

# A source of market data has been taken out of use.
# $display_name: the source. Example: "Binance Futures"
# $severity (optional): how serious it is. Example: "critical"
# $consecutive_failures (optional): polls that have failed in a row. Example: 3
# $stale_after_seconds (optional): seconds without an update after which its data is stale. Example: 900 | 60
# $last_error (optional): free text. Example: "The server did not answer in time."
market_structure-source_quarantined = { format-market_structure-quarantined.text }{ format-market_structure-last_error.text }
    .title = Data source quarantined
    .short = { format-market_structure-quarantined.text }
    .extended = { format-market_structure-quarantined.text }{ format-market_structure-details.text }

## The older analysis stream: first the parts, as in market.ftl, then the messages

format-coin-points =
    .text = { HAS($loaded_points) ->
        [yes] { HAS($total_points) ->
            [yes] { " " }Data points loaded: { NUMBER($loaded_points) } of { NUMBER($total_points) }.
           *[no] { " " }Data points loaded: { NUMBER($loaded_points) }.
        }
       *[no] { HAS($total_points) ->
            [yes] { " " }Total data points: { NUMBER($total_points) }.
           *[no] { "" }
        }
    }

# An asset's price history is being loaded.
# $progress_percent: from 0 to 100. Example: 42 | 99.5 | 1
# $symbol (optional): the asset's ticker. Example: "BTC"
# $loaded_points (optional): data points loaded. Example: 420
# $total_points (optional): data points in all. Example: 1000
coin-history-progress = { HAS($symbol) ->
    [yes] The price history for { $symbol } is { QUANTITY($progress_percent, "%", maximumFractionDigits: 1, roundingMode: "trunc") } loaded.
   *[no] The price history is { QUANTITY($progress_percent, "%", maximumFractionDigits: 1, roundingMode: "trunc") } loaded.
}
    .title = Loading price history
    .extended = { coin-history-progress }{ format-coin-points.text }

# An asset's price history has been loaded.
# $symbol (optional): the asset's ticker. Example: "BTC"
# $loaded_points (optional): data points loaded. Example: 1000
# $total_points (optional): data points in all. Example: 1000
coin-history-loaded = { HAS($symbol) ->
    [yes] The price history for { $symbol } has been loaded.
   *[no] The price history has been loaded.
}
    .title = Price history loaded
    .extended = { coin-history-loaded }{ format-coin-points.text }

# An asset has enough data to be analyzed.
# $coin_name: the asset's name. Example: "Bitcoin"
# $symbol (optional): the asset's ticker. Example: "BTC"
coin-ready_for_analysis = { HAS($symbol) ->
    [yes] { $coin_name } ({ $symbol }) is ready for analysis.
   *[no] { $coin_name } is ready for analysis.
}
    .title = Ready for analysis

# The analysis of an asset has begun.
# $coin_name: the asset's name. Example: "Bitcoin"
# $symbol (optional): the asset's ticker. Example: "BTC"
analysis-started = { HAS($symbol) ->
    [yes] Analysis of { $coin_name } ({ $symbol }) has started.
   *[no] Analysis of { $coin_name } has started.
}
    .title = Analysis started
