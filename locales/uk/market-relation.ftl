### How assets move together: leaders, followers, sectors, and the forecasts made from them.

## Parts of the forecasts, as in market.ftl

format-prediction-actual_move =
    .text = { HAS($actual_move) ->
        [yes] { " " }Зміна ціни: { PERCENT($actual_move, maximumFractionDigits: 2, signDisplay: "exceptZero") }.
       *[no] { "" }
    }

format-prediction-profit =
    .text = { HAS($profit) ->
        [yes] { " " }Розрахункова дохідність: { PERCENT($profit, maximumFractionDigits: 2, signDisplay: "exceptZero") }.
       *[no] { "" }
    }

format-prediction-leader =
    .text = { HAS($leader_symbol) ->
        [yes] { " " }Прогноз ґрунтувався на русі { $leader_symbol }.
       *[no] { "" }
    }

format-prediction-missed =
    .text = { HAS($target_symbol) ->
        [yes] Прогноз { LABEL("direction", $expected_move, case: "genitive") } { $target_symbol } не справдився.
       *[no] Прогноз { LABEL("direction", $expected_move, case: "genitive") } ціни не справдився.
    }

format-prediction-expired =
    .text = { HAS($target_symbol) ->
        [yes] Термін прогнозу { LABEL("direction", $expected_move, case: "genitive") } { $target_symbol } минув без однозначного результату.
       *[no] Термін прогнозу { LABEL("direction", $expected_move, case: "genitive") } ціни минув без однозначного результату.
    }

## Forecasts

prediction-confirmed = { HAS($target_symbol) ->
    [yes] Прогноз { LABEL("direction", $expected_move, case: "genitive") } { $target_symbol } справдився.
   *[no] Прогноз { LABEL("direction", $expected_move, case: "genitive") } ціни справдився.
}{ format-prediction-actual_move.text }
    .title = Прогноз справдився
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
            [expired] Термін прогнозу минув
           *[failed] Прогноз не справдився
        }
       *[no] Прогноз не справдився
    }
    .extended = { prediction-failed }{ format-prediction-profit.text }{ format-prediction-leader.text }

## Leaders, sectors and correlations: first the parts, as in market.ftl, then the messages

format-cross_market-regime =
    .text = { HAS($market_regime) ->
        [yes] { " " }Режим ринку: { LABEL("regime", $market_regime) }.
       *[no] { "" }
    }

format-cross_market-target_strength =
    .text = { HAS($target_strength) ->
        [yes] { " " }Відносна сила нового лідера: { NUMBER($target_strength, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-cross_market-source_strength =
    .text = { HAS($source_strength) ->
        [yes] { " " }Відносна сила попереднього лідера: { NUMBER($source_strength, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-cross_market-lag =
    .text = { HAS($lag_hours) ->
        [yes] { $lag_hours ->
            [0] { " " }Затримки немає.
           *[other] { " " }Затримка: { DURATION($lag_hours, unit: "hour") }.
        }
       *[no] { "" }
    }

cross_market-leader_detected = { HAS($direction) ->
    [yes] { $direction ->
        [up] { $leader_symbol } тягне ринок угору.
        [down] { $leader_symbol } тягне ринок униз.
       *[other] { $leader_symbol } задає напрямок ринку.
    }
   *[no] { $leader_symbol } задає напрямок ринку.
}
    .title = Лідер ринку
    .extended = { cross_market-leader_detected }{ format-market-confidence.text }{ format-cross_market-regime.text }{ format-market-timeframe_sentence.text }

cross_market-sector_rotation = Лідерство перейшло від сектору «{ LABEL("sector", $source_sector) }» до сектору «{ LABEL("sector", $target_sector) }».
    .title = Ротація секторів
    .extended = { cross_market-sector_rotation }{ format-cross_market-target_strength.text }{ format-cross_market-source_strength.text }{ format-market-timeframe_sentence.text }

cross_market-correlation_updated = { HAS($leader_symbol) ->
    [yes] { HAS($follower_symbol) ->
        [yes] Кореляцію між { $leader_symbol } та { $follower_symbol } оновлено: { NUMBER($correlation, maximumFractionDigits: 2) }.
       *[no] Кореляцію між { $leader_symbol } та активом, що рухається слідом, оновлено: { NUMBER($correlation, maximumFractionDigits: 2) }.
    }
   *[no] { HAS($follower_symbol) ->
        [yes] Кореляцію між { $follower_symbol } та активом-лідером оновлено: { NUMBER($correlation, maximumFractionDigits: 2) }.
       *[no] Кореляцію між двома активами оновлено: { NUMBER($correlation, maximumFractionDigits: 2) }.
    }
}
    .title = Кореляцію оновлено
    .extended = { cross_market-correlation_updated }{ format-cross_market-lag.text }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }
