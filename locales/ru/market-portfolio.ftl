### Balances on exchanges, and the positions in IRIS's portfolio.
### Money is spoken in the nominative only, so Russian and Ukrainian put it after a colon or a dash.

## Parts of the messages below, as in market.ftl

format-portfolio-value_usd =
    .text = { HAS($value_usd) ->
        [yes] { " " }Стоимость: { MONEY($value_usd, "USD") }.
       *[no] { "" }
    }

format-portfolio-size =
    .text = { HAS($size) ->
        [yes] { " " }Размер позиции: { MONEY($size, "USD") }.
       *[no] { "" }
    }

format-portfolio-amount =
    .text = { HAS($size) ->
        [yes] { " " }Сумма операции: { MONEY($size, "USD") }.
       *[no] { "" }
    }

## Balances and positions

portfolio-balance_updated = { HAS($exchange_name) ->
    [yes] Баланс на бирже { $exchange_name } обновлён: { MONEY($balance, $symbol) }.
   *[no] Баланс обновлён: { MONEY($balance, $symbol) }.
}
    .title = Баланс { $symbol }
    .short = Баланс: { MONEY($balance, $symbol) }.
    .extended = { portfolio-balance_updated }{ format-portfolio-value_usd.text }

portfolio-position_changed = { HAS($exchange_name) ->
    [yes] Позиция на бирже { $exchange_name } изменилась: теперь { MONEY($balance, $symbol) }.
   *[no] Позиция изменилась: теперь { MONEY($balance, $symbol) }.
}
    .title = Позиция по { $symbol } изменилась
    .short = Позиция: { MONEY($balance, $symbol) }.
    .extended = { portfolio-position_changed }{ format-portfolio-value_usd.text }

portfolio-position_opened = { HAS($symbol) ->
    [yes] В портфеле IRIS открыта позиция по { $symbol }.
   *[no] В портфеле IRIS открыта позиция.
}{ format-portfolio-size.text }
    .title = Позиция открыта
    .short = { HAS($symbol) ->
        [yes] Открыта позиция по { $symbol }.
       *[no] Открыта позиция.
    }
    .extended = { portfolio-position_opened }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

portfolio-position_closed = { HAS($symbol) ->
    [yes] В портфеле IRIS закрыта позиция по { $symbol }.
   *[no] В портфеле IRIS закрыта позиция.
}{ format-portfolio-size.text }
    .title = Позиция закрыта
    .short = { HAS($symbol) ->
        [yes] Закрыта позиция по { $symbol }.
       *[no] Закрыта позиция.
    }
    .extended = { portfolio-position_closed }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

portfolio-rebalanced = { HAS($symbol) ->
    [yes] В портфеле IRIS проведена ребалансировка позиции по { $symbol }.
   *[no] В портфеле IRIS проведена ребалансировка.
}{ format-portfolio-amount.text }
    .title = Ребалансировка портфеля
    .short = { HAS($symbol) ->
        [yes] Ребалансировка по { $symbol }.
       *[no] Ребалансировка портфеля.
    }
    .extended = { portfolio-rebalanced }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

portfolio-action = { HAS($symbol) ->
    [yes] Решение IRIS по { $symbol }: { LABEL("portfolio_action", $action) }.
   *[no] Решение IRIS по портфелю: { LABEL("portfolio_action", $action) }.
}{ format-market-reason.text }
    .title = Решение по портфелю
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
