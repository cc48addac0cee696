### How far IRIS trusts each chart pattern, and anomalies in the market.

## Parts of the messages below, as in market.ftl

format-pattern-regime =
    .text = { HAS($market_regime) ->
        [yes] { $market_regime ->
            [all] { "" }
           *[other] { " " }in the “{ LABEL("regime", $market_regime) }” regime
        }
       *[no] { "" }
    }

format-pattern-success_rate =
    .text = { HAS($success_rate) ->
        [yes] { " " }Its success rate is { PERCENT($success_rate) }.
       *[no] { "" }
    }

format-pattern-total_signals =
    .text = { HAS($total_signals) ->
        [yes] { $total_signals ->
            [one] { " " }The sample size is { $total_signals } signal.
           *[other] { " " }The sample size is { $total_signals } signals.
        }
       *[no] { "" }
    }

format-pattern-symbol =
    .text = { HAS($symbol) ->
        [yes] { " " }Asset: { $symbol }.
       *[no] { "" }
    }

format-pattern-details =
    .text = { format-pattern-success_rate.text }{ format-pattern-total_signals.text }{ format-pattern-symbol.text }{ format-market-timeframe_sentence.text }

## Patterns

# A pattern has worked well, so its signals count for more.
# $pattern_slug: the chart pattern. Example: "bull_flag" | "head_shoulders" | "three_drives"
# $market_regime (optional): the regime that this applies to, or "all". Example: "bull_trend" | "all"
# $success_rate (optional): the share of its signals that worked, as a ratio. Example: 0.64
# $total_signals (optional): how many of its signals were checked. Example: 120
# $symbol (optional): the asset on which the pattern was seen. Example: "BTC"
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
pattern-boosted = IRIS now gives more weight to the { LABEL("pattern", $pattern_slug) } pattern{ format-pattern-regime.text }.
    .title = Pattern upgraded
    .extended = { pattern-boosted }{ format-pattern-details.text }

# A pattern has worked poorly, so its signals count for less.
# $pattern_slug: the chart pattern. Example: "bull_flag" | "head_shoulders" | "three_drives"
# $market_regime (optional): the regime that this applies to, or "all". Example: "bull_trend" | "all"
# $success_rate (optional): the share of its signals that worked, as a ratio. Example: 0.64
# $total_signals (optional): how many of its signals were checked. Example: 120
# $symbol (optional): the asset on which the pattern was seen. Example: "BTC"
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
pattern-degraded = IRIS now gives less weight to the { LABEL("pattern", $pattern_slug) } pattern{ format-pattern-regime.text }.
    .title = Pattern downgraded
    .extended = { pattern-degraded }{ format-pattern-details.text }

# A pattern's signals no longer count.
# $pattern_slug: the chart pattern. Example: "bull_flag" | "head_shoulders" | "three_drives"
# $market_regime (optional): the regime that this applies to, or "all". Example: "bull_trend" | "all"
# $success_rate (optional): the share of its signals that worked, as a ratio. Example: 0.64
# $total_signals (optional): how many of its signals were checked. Example: 120
# $symbol (optional): the asset on which the pattern was seen. Example: "BTC"
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
pattern-disabled = IRIS has stopped using the { LABEL("pattern", $pattern_slug) } pattern{ format-pattern-regime.text }.
    .title = Pattern disabled
    .extended = { pattern-disabled }{ format-pattern-details.text }

## Anomalies: first the parts, as in market.ftl, then the messages

format-anomaly-found =
    .text = An anomaly was detected in { $symbol }{ format-market-timeframe.text }: { LABEL("anomaly_type", $type) }.

format-anomaly-severity =
    .text = { HAS($severity) ->
        [yes] { " " }Severity is { LABEL("anomaly_severity", $severity) }.
       *[no] { "" }
    }

format-anomaly-status =
    .text = { HAS($status) ->
        [yes] { $status ->
            [cooling] { " " }The anomaly is fading.
            [resolved] { " " }The anomaly is over.
           *[other] { "" }
        }
       *[no] { "" }
    }

format-anomaly-summary =
    .text = { HAS($summary) ->
        [yes] { " " }{ $summary }
       *[no] { "" }
    }

# An asset has behaved abnormally.
# $symbol: the asset's ticker. Example: "BTC"
# $type: an anomaly type code. Example: "price_spike" | "liquidation_cascade" | "funding_open_interest_anomaly"
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
# $severity (optional): an anomaly severity code. Example: "high" | "critical"
# $confidence (optional): a ratio. Example: 0.72
# $score (optional): the anomaly's score. Example: 0.874
# $status (optional): told only once the anomaly is "cooling" or "resolved". Example: "new" | "cooling" | "resolved"
# $summary (optional): free text. Example: "The price rose far beyond its usual range."
anomaly-detected = { format-anomaly-found.text }{ format-anomaly-severity.text }{ format-anomaly-status.text }{ format-anomaly-summary.text }
    .title = { $symbol } anomaly
    .short = { $symbol }: { LABEL("anomaly_type", $type) }.
    .extended = { format-anomaly-found.text }{ format-anomaly-severity.text }{ format-market-confidence.text }{ format-market-score.text }{ format-anomaly-status.text }{ format-anomaly-summary.text }
