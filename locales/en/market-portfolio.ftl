### Balances on exchanges, and the positions in IRIS's portfolio.
### Money is spoken in the nominative only, so Russian and Ukrainian put it after a colon or a dash.

## Parts of the messages below, as in market.ftl

format-portfolio-value_usd =
    .text = { HAS($value_usd) ->
        [yes] { " " }It is worth { MONEY($value_usd, "USD") }.
       *[no] { "" }
    }

format-portfolio-size =
    .text = { HAS($size) ->
        [yes] { " " }Its size is { MONEY($size, "USD") }.
       *[no] { "" }
    }

format-portfolio-amount =
    .text = { HAS($size) ->
        [yes] { " " }The amount involved is { MONEY($size, "USD") }.
       *[no] { "" }
    }

## Balances and positions

# The balance of an asset on an exchange has been updated.
# $symbol: the ticker of what is held. Example: "BTC" | "USDT"
# $balance: the amount held. Example: 0.5 | 0.00000042 | 1250.75 | 0
# $exchange_name (optional): the exchange. Example: "Binance"
# $value_usd (optional): what the balance is worth, in US dollars. Example: 32150.5 | 0.004
portfolio-balance_updated = { HAS($exchange_name) ->
    [yes] The balance on { $exchange_name } is now { MONEY($balance, $symbol) }.
   *[no] The balance is now { MONEY($balance, $symbol) }.
}
    .title = { $symbol } balance
    .short = Balance: { MONEY($balance, $symbol) }.
    .extended = { portfolio-balance_updated }{ format-portfolio-value_usd.text }

# A position on an exchange has changed. IRIS sends it together with portfolio.balance_updated.
# $symbol: the ticker of what is held. Example: "BTC" | "USDT"
# $balance: the amount held. Example: 0.5 | 0.00000042 | 1250.75 | 0
# $exchange_name (optional): the exchange. Example: "Binance"
# $value_usd (optional): what the balance is worth, in US dollars. Example: 32150.5 | 0.004
portfolio-position_changed = { HAS($exchange_name) ->
    [yes] The position on { $exchange_name } has changed to { MONEY($balance, $symbol) }.
   *[no] The position has changed to { MONEY($balance, $symbol) }.
}
    .title = { $symbol } position changed
    .short = Position: { MONEY($balance, $symbol) }.
    .extended = { portfolio-position_changed }{ format-portfolio-value_usd.text }

# IRIS has opened a position in its portfolio.
# $symbol (optional): the asset's ticker. Example: "BTC"
# $size (optional): the position's value, in US dollars. Example: 1250 | 21.5
# $confidence (optional): a ratio. Example: 0.72
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
portfolio-position_opened = { HAS($symbol) ->
    [yes] IRIS has opened a position in { $symbol }.
   *[no] IRIS has opened a position.
}{ format-portfolio-size.text }
    .title = Position opened
    .short = { HAS($symbol) ->
        [yes] { $symbol } position opened.
       *[no] Position opened.
    }
    .extended = { portfolio-position_opened }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

# IRIS has closed a position in its portfolio.
# $symbol (optional): the asset's ticker. Example: "BTC"
# $size (optional): the position's value, in US dollars. Example: 1250 | 21.5
# $confidence (optional): a ratio. Example: 0.72
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
portfolio-position_closed = { HAS($symbol) ->
    [yes] IRIS has closed its position in { $symbol }.
   *[no] IRIS has closed a position.
}{ HAS($size) ->
    [yes] { " " }Its size was { MONEY($size, "USD") }.
   *[no] { "" }
}
    .title = Position closed
    .short = { HAS($symbol) ->
        [yes] { $symbol } position closed.
       *[no] Position closed.
    }
    .extended = { portfolio-position_closed }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

# IRIS has increased or reduced a position. The payload does not say which.
# $symbol (optional): the asset's ticker. Example: "BTC"
# $size (optional): the value bought or sold, in US dollars. Example: 250
# $confidence (optional): a ratio. Example: 0.72
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
portfolio-rebalanced = { HAS($symbol) ->
    [yes] IRIS has rebalanced its position in { $symbol }.
   *[no] IRIS has rebalanced its portfolio.
}{ format-portfolio-amount.text }
    .title = Portfolio rebalanced
    .short = { HAS($symbol) ->
        [yes] { $symbol } position rebalanced.
       *[no] Portfolio rebalanced.
    }
    .extended = { portfolio-rebalanced }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

# What IRIS has decided for its own portfolio. It does not say that a trade took place.
# $action: a portfolio action code. Example: "OPEN_POSITION" | "CLOSE_POSITION" | "INCREASE_POSITION" | "REDUCE_POSITION" | "HOLD_POSITION"
# $symbol (optional): the asset's ticker. Example: "BTC"
# $size (optional): the value bought or sold, in US dollars. Example: 250
# $confidence (optional): a ratio. Example: 0.72
# $timeframe (optional): minutes in a candle; 0 means none. Example: 60 | 15 | 1440
# $reason_code (optional): why, as a code. Example: "decision_unchanged"
portfolio-action = { HAS($symbol) ->
    [yes] For { $symbol }, IRIS has decided to { LABEL("portfolio_action", $action) }.
   *[no] IRIS has decided to { LABEL("portfolio_action", $action) }.
}{ format-market-reason.text }
    .title = Portfolio decision
    .short = { HAS($symbol) ->
        [yes] { $symbol }: decided to { LABEL("portfolio_action", $action) }.
       *[no] Decided to { LABEL("portfolio_action", $action) }.
    }
    .extended = { portfolio-action }{ HAS($size) ->
        [yes] { $size ->
            [0] { "" }
           *[other] { format-portfolio-amount.text }
        }
       *[no] { "" }
    }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }
