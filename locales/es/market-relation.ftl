### How assets move together: leaders, followers, sectors, and the forecasts made from them.

## Parts of the forecasts, as in market.ftl

format-prediction-actual_move =
    .text = { HAS($actual_move) ->
        [yes] { " " }Variación del precio: { PERCENT($actual_move, maximumFractionDigits: 2, signDisplay: "exceptZero") }.
       *[no] { "" }
    }

format-prediction-profit =
    .text = { HAS($profit) ->
        [yes] { " " }Rentabilidad teórica: { PERCENT($profit, maximumFractionDigits: 2, signDisplay: "exceptZero") }.
       *[no] { "" }
    }

format-prediction-leader =
    .text = { HAS($leader_symbol) ->
        [yes] { " " }La previsión se basaba en un movimiento de { $leader_symbol }.
       *[no] { "" }
    }

format-prediction-missed =
    .text = { HAS($target_symbol) ->
        [yes] La previsión de { LABEL("direction", $expected_move) } de { $target_symbol } no se ha cumplido.
       *[no] La previsión de { LABEL("direction", $expected_move) } del precio no se ha cumplido.
    }

format-prediction-expired =
    .text = { HAS($target_symbol) ->
        [yes] La previsión de { LABEL("direction", $expected_move) } de { $target_symbol } ha vencido sin un resultado claro.
       *[no] La previsión de { LABEL("direction", $expected_move) } del precio ha vencido sin un resultado claro.
    }

## Forecasts

prediction-confirmed = { HAS($target_symbol) ->
    [yes] La previsión de { LABEL("direction", $expected_move) } de { $target_symbol } se ha cumplido.
   *[no] La previsión de { LABEL("direction", $expected_move) } del precio se ha cumplido.
}{ format-prediction-actual_move.text }
    .title = Previsión cumplida
    .extended = { prediction-confirmed }{ format-prediction-profit.text }{ format-prediction-leader.text }

prediction-failed = { HAS($status) ->
    [yes] { $status ->
        [expired] { format-prediction-expired.text }
       *[failed] { format-prediction-missed.text }
    }
   *[no] { format-prediction-missed.text }
}{ format-prediction-actual_move.text }
    .title = { HAS($status) ->
        [yes] { $status ->
            [expired] Previsión vencida
           *[failed] Previsión fallida
        }
       *[no] Previsión fallida
    }
    .extended = { prediction-failed }{ format-prediction-profit.text }{ format-prediction-leader.text }

## Leaders, sectors and correlations: first the parts, as in market.ftl, then the messages

format-cross_market-regime =
    .text = { HAS($market_regime) ->
        [yes] { " " }Régimen de mercado: { LABEL("regime", $market_regime) }.
       *[no] { "" }
    }

format-cross_market-target_strength =
    .text = { HAS($target_strength) ->
        [yes] { " " }Fuerza relativa del nuevo líder: { NUMBER($target_strength, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-cross_market-source_strength =
    .text = { HAS($source_strength) ->
        [yes] { " " }Fuerza relativa del líder anterior: { NUMBER($source_strength, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-cross_market-lag =
    .text = { HAS($lag_hours) ->
        [yes] { $lag_hours ->
            [0] { " " }No hay desfase.
           *[other] { " " }El desfase es de { DURATION($lag_hours, unit: "hour") }.
        }
       *[no] { "" }
    }

cross_market-leader_detected = { HAS($direction) ->
    [yes] { $direction ->
        [up] { $leader_symbol } lidera las subidas del mercado.
        [down] { $leader_symbol } lidera las caídas del mercado.
       *[other] { $leader_symbol } marca el rumbo del mercado.
    }
   *[no] { $leader_symbol } marca el rumbo del mercado.
}
    .title = Líder del mercado
    .extended = { cross_market-leader_detected }{ format-market-confidence.text }{ format-cross_market-regime.text }{ format-market-timeframe_sentence.text }

cross_market-sector_rotation = El liderazgo ha pasado del sector de { LABEL("sector", $source_sector) } al de { LABEL("sector", $target_sector) }.
    .title = Rotación sectorial
    .extended = { cross_market-sector_rotation }{ format-cross_market-target_strength.text }{ format-cross_market-source_strength.text }{ format-market-timeframe_sentence.text }

cross_market-correlation_updated = { HAS($leader_symbol) ->
    [yes] { HAS($follower_symbol) ->
        [yes] La correlación de { $follower_symbol } con { $leader_symbol } es ahora de { NUMBER($correlation, maximumFractionDigits: 2) }.
       *[no] La correlación entre { $leader_symbol } y un activo que lo sigue es ahora de { NUMBER($correlation, maximumFractionDigits: 2) }.
    }
   *[no] { HAS($follower_symbol) ->
        [yes] La correlación entre { $follower_symbol } y un activo al que sigue es ahora de { NUMBER($correlation, maximumFractionDigits: 2) }.
       *[no] La correlación entre dos activos es ahora de { NUMBER($correlation, maximumFractionDigits: 2) }.
    }
}
    .title = Correlación actualizada
    .extended = { cross_market-correlation_updated }{ format-cross_market-lag.text }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }
