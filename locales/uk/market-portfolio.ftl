### Balances on exchanges, and the positions in IRIS's portfolio.
### Money is spoken in the nominative only, so Russian and Ukrainian put it after a colon or a dash.

## Parts of the messages below, as in market.ftl

format-portfolio-value_usd =
    .text = { HAS($value_usd) ->
        [yes] { " " }Вартість: { MONEY($value_usd, "USD") }.
       *[no] { "" }
    }

format-portfolio-size =
    .text = { HAS($size) ->
        [yes] { " " }Розмір позиції: { MONEY($size, "USD") }.
       *[no] { "" }
    }

format-portfolio-amount =
    .text = { HAS($size) ->
        [yes] { " " }Сума операції: { MONEY($size, "USD") }.
       *[no] { "" }
    }

## Balances and positions

portfolio-balance_updated = { HAS($exchange_name) ->
    [yes] Баланс на біржі { $exchange_name } оновлено: { MONEY($balance, $symbol) }.
   *[no] Баланс оновлено: { MONEY($balance, $symbol) }.
}
    .title = Баланс { $symbol }
    .short = Баланс: { MONEY($balance, $symbol) }.
    .extended = { portfolio-balance_updated }{ format-portfolio-value_usd.text }

portfolio-position_changed = { HAS($exchange_name) ->
    [yes] Позиція на біржі { $exchange_name } змінилася: тепер { MONEY($balance, $symbol) }.
   *[no] Позиція змінилася: тепер { MONEY($balance, $symbol) }.
}
    .title = Позиція в { $symbol } змінилася
    .short = Позиція: { MONEY($balance, $symbol) }.
    .extended = { portfolio-position_changed }{ format-portfolio-value_usd.text }

portfolio-position_opened = { HAS($symbol) ->
    [yes] У портфелі IRIS відкрито позицію в { $symbol }.
   *[no] У портфелі IRIS відкрито позицію.
}{ format-portfolio-size.text }
    .title = Позицію відкрито
    .short = { HAS($symbol) ->
        [yes] Відкрито позицію в { $symbol }.
       *[no] Відкрито позицію.
    }
    .extended = { portfolio-position_opened }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

portfolio-position_closed = { HAS($symbol) ->
    [yes] У портфелі IRIS закрито позицію в { $symbol }.
   *[no] У портфелі IRIS закрито позицію.
}{ format-portfolio-size.text }
    .title = Позицію закрито
    .short = { HAS($symbol) ->
        [yes] Закрито позицію в { $symbol }.
       *[no] Закрито позицію.
    }
    .extended = { portfolio-position_closed }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

portfolio-rebalanced = { HAS($symbol) ->
    [yes] У портфелі IRIS проведено ребалансування позиції в { $symbol }.
   *[no] У портфелі IRIS проведено ребалансування.
}{ format-portfolio-amount.text }
    .title = Ребалансування портфеля
    .short = { HAS($symbol) ->
        [yes] Ребалансування позиції в { $symbol }.
       *[no] Ребалансування портфеля.
    }
    .extended = { portfolio-rebalanced }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

portfolio-action = { HAS($symbol) ->
    [yes] Рішення IRIS щодо { $symbol }: { LABEL("portfolio_action", $action) }.
   *[no] Рішення IRIS щодо портфеля: { LABEL("portfolio_action", $action) }.
}{ format-market-reason.text }
    .title = Рішення щодо портфеля
    .short = { HAS($symbol) ->
        [yes] { $symbol }: { LABEL("portfolio_action", $action) }.
       *[no] { CAPITALIZE(LABEL("portfolio_action", $action)) }.
    }
    .extended = { portfolio-action }{ HAS($size) ->
        [yes] { $size ->
            [0] { "" }
           *[other] { format-portfolio-amount.text }
        }
       *[no] { "" }
    }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }
