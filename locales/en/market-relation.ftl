### How assets move together: leaders, followers, sectors, and the forecasts made from them.

## Parts of the forecasts, as in market.ftl

format-prediction-actual_move =
    .text = { HAS($actual_move) ->
        [yes] { " " }The price change was { PERCENT($actual_move, maximumFractionDigits: 2, signDisplay: "exceptZero") }.
       *[no] { "" }
    }

format-prediction-profit =
    .text = { HAS($profit) ->
        [yes] { " " }The theoretical return is { PERCENT($profit, maximumFractionDigits: 2, signDisplay: "exceptZero") }.
       *[no] { "" }
    }

format-prediction-leader =
    .text = { HAS($leader_symbol) ->
        [yes] { " " }The forecast was based on a move in { $leader_symbol }.
       *[no] { "" }
    }

format-prediction-missed =
    .text = { HAS($target_symbol) ->
        [yes] The forecast of a { LABEL("direction", $expected_move) } in { $target_symbol } did not come true.
       *[no] The forecast of a price { LABEL("direction", $expected_move) } did not come true.
    }

format-prediction-expired =
    .text = { HAS($target_symbol) ->
        [yes] The forecast of a { LABEL("direction", $expected_move) } in { $target_symbol } expired without a clear result.
       *[no] The forecast of a price { LABEL("direction", $expected_move) } expired without a clear result.
    }

## Forecasts

# An asset has followed its leader, as forecast.
# $expected_move: the direction that was forecast. Example: "up" | "down"
# $target_symbol (optional): the asset that the forecast was about. Example: "ETH"
# $leader_symbol (optional): the asset whose move prompted the forecast. Example: "BTC"
# $actual_move (optional): the price change, as a signed ratio. Example: 0.023
# $profit (optional): the return from following the forecast, as a signed ratio. Example: 0.023
prediction-confirmed = { HAS($target_symbol) ->
    [yes] The forecast of a { LABEL("direction", $expected_move) } in { $target_symbol } came true.
   *[no] The forecast of a price { LABEL("direction", $expected_move) } came true.
}{ format-prediction-actual_move.text }
    .title = Forecast confirmed
    .extended = { prediction-confirmed }{ format-prediction-profit.text }{ format-prediction-leader.text }

# A forecast has missed, or has expired. An expired one is not called wrong.
# $expected_move: the direction that was forecast. Example: "up" | "down"
# $status (optional): "expired" if time ran out with no clear move. Example: "failed" | "expired"
# $target_symbol (optional): the asset that the forecast was about. Example: "ETH"
# $leader_symbol (optional): the asset whose move prompted the forecast. Example: "BTC"
# $actual_move (optional): the price change, as a signed ratio. Example: -0.018 | 0.004
# $profit (optional): the return from following the forecast, as a signed ratio. Example: -0.018 | 0
prediction-failed = { HAS($status) ->
    [yes] { $status ->
        [expired] { format-prediction-expired.text }
       *[failed] { format-prediction-missed.text }
    }
   *[no] { format-prediction-missed.text }
}{ format-prediction-actual_move.text }
    .title = { HAS($status) ->
        [yes] { $status ->
            [expired] Forecast expired
           *[failed] Forecast missed
        }
       *[no] Forecast missed
    }
    .extended = { prediction-failed }{ format-prediction-profit.text }{ format-prediction-leader.text }

## Leaders, sectors and correlations: first the parts, as in market.ftl, then the messages

format-cross_market-regime =
    .text = { HAS($market_regime) ->
        [yes] { " " }Market regime: { LABEL("regime", $market_regime) }.
       *[no] { "" }
    }

format-cross_market-target_strength =
    .text = { HAS($target_strength) ->
        [yes] { " " }The new leader’s relative strength is { NUMBER($target_strength, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-cross_market-source_strength =
    .text = { HAS($source_strength) ->
        [yes] { " " }The former leader’s relative strength was { NUMBER($source_strength, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-cross_market-lag =
    .text = { HAS($lag_hours) ->
        [yes] { $lag_hours ->
            [0] { " " }There is no lag.
           *[other] { " " }The lag is { DURATION($lag_hours, unit: "hour") }.
        }
       *[no] { "" }
    }

# An asset is moving ahead of the rest of the market.
# $leader_symbol: the asset that leads. Example: "BTC"
# $direction (optional): which way it is moving. Example: "up" | "down" | "sideways"
# $confidence (optional): a ratio. Example: 0.72
# $market_regime (optional): a market regime code. Example: "high_volatility"
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
cross_market-leader_detected = { HAS($direction) ->
    [yes] { $direction ->
        [up] { $leader_symbol } is leading the market higher.
        [down] { $leader_symbol } is leading the market lower.
       *[other] { $leader_symbol } is leading the market.
    }
   *[no] { $leader_symbol } is leading the market.
}
    .title = Market leader
    .extended = { cross_market-leader_detected }{ format-market-confidence.text }{ format-cross_market-regime.text }{ format-market-timeframe_sentence.text }

# Another sector has become the strongest.
# $source_sector: the sector that was the strongest. Example: "defi" | "layer_1"
# $target_sector: the sector that is now the strongest. Example: "ai" | "meme"
# $source_strength (optional): the former leader's strength relative to the market. Example: 1.24
# $target_strength (optional): the new leader's strength relative to the market. Example: 3.5
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
cross_market-sector_rotation = Sector leadership has rotated from { LABEL("sector", $source_sector) } to { LABEL("sector", $target_sector) }.
    .title = Sector rotation
    .extended = { cross_market-sector_rotation }{ format-cross_market-target_strength.text }{ format-cross_market-source_strength.text }{ format-market-timeframe_sentence.text }

# The correlation between a leader and its follower has been measured again.
# $correlation: the coefficient, from -1 to 1. Example: 0.824 | -0.4
# $leader_symbol (optional): the asset that leads. Example: "BTC"
# $follower_symbol (optional): the asset that follows. Example: "ETH"
# $lag_hours (optional): hours by which the follower trails. Example: 4
# $confidence (optional): a ratio. Example: 0.72
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
cross_market-correlation_updated = { HAS($leader_symbol) ->
    [yes] { HAS($follower_symbol) ->
        [yes] The correlation between { $leader_symbol } and { $follower_symbol } is now { NUMBER($correlation, maximumFractionDigits: 2) }.
       *[no] The correlation between { $leader_symbol } and an asset that follows it is now { NUMBER($correlation, maximumFractionDigits: 2) }.
    }
   *[no] { HAS($follower_symbol) ->
        [yes] The correlation between { $follower_symbol } and an asset that it follows is now { NUMBER($correlation, maximumFractionDigits: 2) }.
       *[no] The correlation between two assets is now { NUMBER($correlation, maximumFractionDigits: 2) }.
    }
}
    .title = Correlation updated
    .extended = { cross_market-correlation_updated }{ format-cross_market-lag.text }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }
