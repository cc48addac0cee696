### IRIS's signals and decisions, and the state of the market.
### A decision is reported as IRIS's assessment, never as advice to the reader.

## Parts that the market messages include. Like every format-* message, they are not keys.
## Each is empty without its param, and brings any leading space that it needs.
## The first is an adverbial; the rest are whole sentences.

format-market-timeframe =
    .text = { HAS($timeframe) ->
        [yes] { $timeframe ->
            [0] { "" }
           *[other] { " " }on a timeframe of { DURATION($timeframe, unit: "minute") }
        }
       *[no] { "" }
    }

format-market-timeframe_sentence =
    .text = { HAS($timeframe) ->
        [yes] { $timeframe ->
            [0] { "" }
           *[other] { " " }Timeframe: { DURATION($timeframe, unit: "minute") }.
        }
       *[no] { "" }
    }

format-market-confidence =
    .text = { HAS($confidence) ->
        [yes] { " " }Confidence is { PERCENT($confidence) }.
       *[no] { "" }
    }

format-market-score =
    .text = { HAS($score) ->
        [yes] { " " }The score is { NUMBER($score, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-market-risk_score =
    .text = { HAS($risk_score) ->
        [yes] { " " }The risk-adjusted score is { NUMBER($risk_score, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-market-signal_count =
    .text = { HAS($signal_count) ->
        [yes] { $signal_count ->
            [one] { " " }The rating is based on { $signal_count } signal.
           *[other] { " " }The rating is based on { $signal_count } signals.
        }
       *[no] { "" }
    }

format-market-regime =
    .text = { HAS($regime) ->
        [yes] { " " }Market regime: { LABEL("regime", $regime) }.
       *[no] { "" }
    }

format-market-reason =
    .text = { HAS($reason_code) ->
        [yes] { " " }Reason: { LABEL("reason_code", $reason_code) }.
       *[no] { "" }
    }

format-market-signal_meaning =
    .text = { $signal_type ->
        [golden_cross] { " " }The short-term moving average has crossed above the long-term one.
        [death_cross] { " " }The short-term moving average has crossed below the long-term one.
        [bullish_breakout] { " " }The price has broken above resistance.
        [bearish_breakdown] { " " }The price has broken below support.
        [trend_reversal] { " " }The trend may be changing direction.
        [volume_spike] { " " }Trading volume is well above normal.
        [rsi_oversold] { " " }The relative strength index is unusually low.
        [rsi_overbought] { " " }The relative strength index is unusually high.
       *[other] { "" }
    }

## Signals and decisions

# A technical signal or a chart pattern has appeared.
# $signal_type: a code, or "pattern_" and a pattern's slug. Example: "golden_cross" | "death_cross" | "bullish_breakout" | "bearish_breakdown" | "trend_reversal" | "volume_spike" | "rsi_oversold" | "rsi_overbought" | "pattern_bull_flag" | "pattern_three_drives"
# $symbol (optional): the asset's ticker. Example: "BTC"
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
# $confidence (optional): a ratio. Example: 0.72
signal-created = { HAS($symbol) ->
    [yes] New signal for { $symbol }{ format-market-timeframe.text }: { LABEL("signal_type", $signal_type) }.
   *[no] New signal{ format-market-timeframe.text }: { LABEL("signal_type", $signal_type) }.
}
    .title = { HAS($symbol) ->
        [yes] { $symbol } signal
       *[no] Market signal
    }
    .short = { HAS($symbol) ->
        [yes] { $symbol }: { LABEL("signal_type", $signal_type) }.
       *[no] Signal: { LABEL("signal_type", $signal_type) }.
    }
    .extended = { signal-created }{ format-market-signal_meaning.text }{ format-market-confidence.text }

# IRIS has assessed an asset. The payload has either a score, or a confidence, a signal count and a regime.
# $decision: a decision code. Example: "BUY" | "STRONG_SELL" | "HOLD"
# $symbol (optional): the asset's ticker. Example: "BTC"
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
# $confidence (optional): a ratio. Example: 0.72
# $score (optional): the score behind the assessment. Example: 1.284
# $signal_count (optional): how many signals were combined. Example: 3
# $regime (optional): a market regime code. Example: "bull_trend" | "high_volatility"
# $reason_code (optional): why, as a code. Example: "decision_unchanged"
decision-generated = { HAS($symbol) ->
    [yes] IRIS rates { $symbol } “{ LABEL("decision", $decision) }”{ format-market-timeframe.text }.
   *[no] IRIS has issued a rating of “{ LABEL("decision", $decision) }”{ format-market-timeframe.text }.
}{ format-market-confidence.text }{ format-market-reason.text }
    .title = { HAS($symbol) ->
        [yes] { $symbol } rating
       *[no] IRIS rating
    }
    .short = { HAS($symbol) ->
        [yes] { $symbol } is rated “{ LABEL("decision", $decision) }”.
       *[no] The rating is “{ LABEL("decision", $decision) }”.
    }
    .extended = { decision-generated }{ format-market-score.text }{ format-market-signal_count.text }{ format-market-regime.text }

# An assessment on the older analysis stream. Its `reason` is a machine dump, and is never told.
# $coin: the asset's ticker. Example: "ETH"
# $decision: a decision code. Example: "BUY" | "STRONG_SELL" | "HOLD"
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
# $confidence (optional): a ratio. Example: 0.72
# $score (optional): the score behind the assessment. Example: 1.284
# $risk_score (optional): the score after adjusting for risk. Example: 0.412
# $reason_code (optional): why, as a code. Example: "decision_unchanged"
iris-decision = IRIS rates { $coin } “{ LABEL("decision", $decision) }”{ format-market-timeframe.text }.{ format-market-confidence.text }{ format-market-reason.text }
    .title = { $coin } rating
    .short = { $coin } is rated “{ LABEL("decision", $decision) }”.
    .extended = { iris-decision }{ format-market-score.text }{ format-market-risk_score.text }

# An assessment adjusted for risk, on the older analysis stream. Its `reason` is never told.
# $coin: the asset's ticker. Example: "ETH"
# $decision: a decision code. Example: "BUY" | "STRONG_SELL" | "HOLD"
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
# $confidence (optional): a ratio. Example: 0.72
# $score (optional): the score behind the assessment. Example: 1.284
# $risk_score (optional): the score after adjusting for risk. Example: 0.412
# $reason_code (optional): why, as a code. Example: "decision_unchanged"
iris-investment_signal = IRIS’s investment signal for { $coin }{ format-market-timeframe.text } is “{ LABEL("decision", $decision) }”.{ format-market-confidence.text }{ format-market-reason.text }
    .title = { $coin } investment signal
    .short = The signal for { $coin } is “{ LABEL("decision", $decision) }”.
    .extended = { iris-investment_signal }{ format-market-score.text }{ format-market-risk_score.text }

## The state of the market

# The market regime has changed.
# $regime: a market regime code. Example: "bull_trend" | "high_volatility"
# $symbol (optional): the asset's ticker. Example: "BTC"
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
# $confidence (optional): a ratio. Example: 0.72
market-regime_changed = { HAS($symbol) ->
    [yes] { $symbol } has entered a new market regime{ format-market-timeframe.text }: { LABEL("regime", $regime) }.
   *[no] The market has entered a new regime{ format-market-timeframe.text }: { LABEL("regime", $regime) }.
}
    .title = Market regime change
    .extended = { market-regime_changed }{ format-market-confidence.text }

# The market cycle has entered another phase.
# $cycle_phase: a cycle phase code. Example: "ACCUMULATION" | "EARLY_MARKUP" | "CAPITULATION"
# $symbol (optional): the asset's ticker. Example: "BTC"
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
# $confidence (optional): a ratio. Example: 0.72
market-cycle_changed = { HAS($symbol) ->
    [yes] { $symbol } has entered the { LABEL("cycle_phase", $cycle_phase) } phase{ format-market-timeframe.text }.
   *[no] The market has entered the { LABEL("cycle_phase", $cycle_phase) } phase{ format-market-timeframe.text }.
}
    .title = New market cycle phase
    .extended = { market-cycle_changed }{ format-market-confidence.text }

## Why IRIS made no new assessment

# There were no signals to assess.
reason-signals_not_found = No signals were found.
    .title = No signals

# No signal fell within the period whose signals are combined into a decision.
reason-fusion_window_empty = There are no recent signals to combine.
    .title = No recent signals

# There was no timeframe on which to combine signals.
reason-fusion_timeframes_not_found = There are no timeframes on which to combine signals.
    .title = No timeframes

# The assessment is the same as before.
reason-decision_unchanged = The rating has not changed.
    .title = Rating unchanged

# The asset has no assessment.
reason-decision_not_found = No rating was found for this asset.
    .title = No rating

# The asset has no market metrics.
reason-coin_metrics_not_found = No metrics were found for this asset.
    .title = No metrics
