### Balances on exchanges, and the positions in IRIS's portfolio.
### Money is spoken in the nominative only, so Russian and Ukrainian put it after a colon or a dash.

## Parts of the messages below, as in market.ftl

format-portfolio-value_usd =
    .text = { HAS($value_usd) ->
        [yes] { " " }Equivale a { MONEY($value_usd, "USD") }.
       *[no] { "" }
    }

format-portfolio-size =
    .text = { HAS($size) ->
        [yes] { " " }Importe: { MONEY($size, "USD") }.
       *[no] { "" }
    }

format-portfolio-amount =
    .text = { HAS($size) ->
        [yes] { " " }Importe de la operación: { MONEY($size, "USD") }.
       *[no] { "" }
    }

## Balances and positions

portfolio-balance_updated = { HAS($exchange_name) ->
    [yes] El saldo en { $exchange_name } es ahora de { MONEY($balance, $symbol) }.
   *[no] El saldo es ahora de { MONEY($balance, $symbol) }.
}
    .title = Saldo de { $symbol }
    .short = Saldo: { MONEY($balance, $symbol) }.
    .extended = { portfolio-balance_updated }{ format-portfolio-value_usd.text }

portfolio-position_changed = { HAS($exchange_name) ->
    [yes] La posición en { $exchange_name } ha pasado a ser de { MONEY($balance, $symbol) }.
   *[no] La posición ha pasado a ser de { MONEY($balance, $symbol) }.
}
    .title = Cambio de posición en { $symbol }
    .short = Posición: { MONEY($balance, $symbol) }.
    .extended = { portfolio-position_changed }{ format-portfolio-value_usd.text }

portfolio-position_opened = { HAS($symbol) ->
    [yes] IRIS ha abierto una posición en { $symbol }.
   *[no] IRIS ha abierto una posición.
}{ format-portfolio-size.text }
    .title = Posición abierta
    .short = { HAS($symbol) ->
        [yes] Posición abierta en { $symbol }.
       *[no] Posición abierta.
    }
    .extended = { portfolio-position_opened }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

portfolio-position_closed = { HAS($symbol) ->
    [yes] IRIS ha cerrado su posición en { $symbol }.
   *[no] IRIS ha cerrado una posición.
}{ format-portfolio-size.text }
    .title = Posición cerrada
    .short = { HAS($symbol) ->
        [yes] Posición en { $symbol } cerrada.
       *[no] Posición cerrada.
    }
    .extended = { portfolio-position_closed }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

portfolio-rebalanced = { HAS($symbol) ->
    [yes] IRIS ha rebalanceado su posición en { $symbol }.
   *[no] IRIS ha rebalanceado su cartera.
}{ format-portfolio-amount.text }
    .title = Cartera rebalanceada
    .short = { HAS($symbol) ->
        [yes] Posición en { $symbol } rebalanceada.
       *[no] Cartera rebalanceada.
    }
    .extended = { portfolio-rebalanced }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }

portfolio-action = { HAS($symbol) ->
    [yes] Para { $symbol }, IRIS ha decidido { LABEL("portfolio_action", $action) }.
   *[no] IRIS ha decidido { LABEL("portfolio_action", $action) }.
}{ format-market-reason.text }
    .title = Decisión de cartera
    .short = { HAS($symbol) ->
        [yes] Decisión sobre { $symbol }: { LABEL("portfolio_action", $action) }.
       *[no] Decisión: { LABEL("portfolio_action", $action) }.
    }
    .extended = { portfolio-action }{ HAS($size) ->
        [yes] { $size ->
            [0] { "" }
           *[other] { format-portfolio-amount.text }
        }
       *[no] { "" }
    }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }
