### Balances on exchanges, and the positions in IRIS's portfolio.
### Money is spoken in the nominative only, so Russian and Ukrainian put it after a colon or a dash.

## Parts of the messages below, as in market.ftl

format-portfolio-value_usd =
    .text = { HAS($value_usd) ->
        [yes] 評価額は{ MONEY($value_usd, "USD") }です。
       *[no] { "" }
    }

format-portfolio-size =
    .text = { HAS($size) ->
        [yes] 金額は{ MONEY($size, "USD") }です。
       *[no] { "" }
    }

format-portfolio-amount =
    .text = { HAS($size) ->
        [yes] 取引額は{ MONEY($size, "USD") }です。
       *[no] { "" }
    }

## Balances and positions

portfolio-balance_updated = { HAS($exchange_name) ->
    [yes] { $exchange_name }の残高は現在{ MONEY($balance, $symbol) }です。
   *[no] 残高は現在{ MONEY($balance, $symbol) }です。
}
    .title = { $symbol }の残高
    .short = 残高：{ MONEY($balance, $symbol) }
    .extended = { portfolio-balance_updated }{ format-portfolio-value_usd.text }

portfolio-position_changed = { HAS($exchange_name) ->
    [yes] { $exchange_name }のポジションが{ MONEY($balance, $symbol) }になりました。
   *[no] ポジションが{ MONEY($balance, $symbol) }になりました。
}
    .title = { $symbol }のポジション変更
    .short = ポジション：{ MONEY($balance, $symbol) }
    .extended = { portfolio-position_changed }{ format-portfolio-value_usd.text }

portfolio-position_opened = { HAS($symbol) ->
    [yes] IRISは{ $symbol }のポジションを建てました。
   *[no] IRISは新規ポジションを建てました。
}{ format-portfolio-size.text }
    .title = 新規ポジション
    .short = { HAS($symbol) ->
        [yes] { $symbol }：新規エントリー
       *[no] 新規エントリー
    }
    .extended = { portfolio-position_opened }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

portfolio-position_closed = { HAS($symbol) ->
    [yes] IRISは{ $symbol }のポジションを決済しました。
   *[no] IRISはポジションを決済しました。
}{ format-portfolio-size.text }
    .title = ポジション決済
    .short = { HAS($symbol) ->
        [yes] { $symbol }：ポジション決済
       *[no] ポジション決済
    }
    .extended = { portfolio-position_closed }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

portfolio-rebalanced = { HAS($symbol) ->
    [yes] IRISは{ $symbol }のポジションをリバランスしました。
   *[no] IRISはポートフォリオをリバランスしました。
}{ format-portfolio-amount.text }
    .title = ポートフォリオのリバランス
    .short = { HAS($symbol) ->
        [yes] { $symbol }：リバランス実施
       *[no] リバランス実施
    }
    .extended = { portfolio-rebalanced }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

portfolio-action = { HAS($symbol) ->
    [yes] IRISは{ $symbol }について「{ LABEL("portfolio_action", $action) }」と判断しました。
   *[no] IRISは「{ LABEL("portfolio_action", $action) }」と判断しました。
}{ format-market-reason.text }
    .title = ポートフォリオの判断
    .short = { HAS($symbol) ->
        [yes] { $symbol }：{ LABEL("portfolio_action", $action) }
       *[no] { LABEL("portfolio_action", $action) }
    }
    .extended = { portfolio-action }{ HAS($size) ->
        [yes] { $size ->
            [0] { "" }
           *[other] { format-portfolio-amount.text }
        }
       *[no] { "" }
    }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }
