### How assets move together: leaders, followers, sectors, and the forecasts made from them.

## Parts of the forecasts, as in market.ftl

format-prediction-actual_move =
    .text = { HAS($actual_move) ->
        [yes] { " " }Изменение цены: { PERCENT($actual_move, maximumFractionDigits: 2, signDisplay: "exceptZero") }.
       *[no] { "" }
    }

format-prediction-profit =
    .text = { HAS($profit) ->
        [yes] { " " }Расчётная доходность: { PERCENT($profit, maximumFractionDigits: 2, signDisplay: "exceptZero") }.
       *[no] { "" }
    }

format-prediction-leader =
    .text = { HAS($leader_symbol) ->
        [yes] { " " }Прогноз строился на движении { $leader_symbol }.
       *[no] { "" }
    }

format-prediction-missed =
    .text = { HAS($target_symbol) ->
        [yes] Прогноз { LABEL("direction", $expected_move, case: "genitive") } { $target_symbol } не оправдался.
       *[no] Прогноз { LABEL("direction", $expected_move, case: "genitive") } цены не оправдался.
    }

format-prediction-expired =
    .text = { HAS($target_symbol) ->
        [yes] Срок прогноза { LABEL("direction", $expected_move, case: "genitive") } { $target_symbol } истёк без однозначного результата.
       *[no] Срок прогноза { LABEL("direction", $expected_move, case: "genitive") } цены истёк без однозначного результата.
    }

## Forecasts

prediction-confirmed = { HAS($target_symbol) ->
    [yes] Прогноз { LABEL("direction", $expected_move, case: "genitive") } { $target_symbol } подтвердился.
   *[no] Прогноз { LABEL("direction", $expected_move, case: "genitive") } цены подтвердился.
}{ format-prediction-actual_move.text }
    .title = Прогноз подтвердился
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
            [expired] Срок прогноза истёк
           *[failed] Прогноз не оправдался
        }
       *[no] Прогноз не оправдался
    }
    .extended = { prediction-failed }{ format-prediction-profit.text }{ format-prediction-leader.text }

## Leaders, sectors and correlations: first the parts, as in market.ftl, then the messages

format-cross_market-regime =
    .text = { HAS($market_regime) ->
        [yes] { " " }Режим рынка: { LABEL("regime", $market_regime) }.
       *[no] { "" }
    }

format-cross_market-target_strength =
    .text = { HAS($target_strength) ->
        [yes] { " " }Относительная сила нового лидера: { NUMBER($target_strength, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-cross_market-source_strength =
    .text = { HAS($source_strength) ->
        [yes] { " " }Относительная сила прежнего лидера: { NUMBER($source_strength, maximumFractionDigits: 2) }.
       *[no] { "" }
    }

format-cross_market-lag =
    .text = { HAS($lag_hours) ->
        [yes] { $lag_hours ->
            [0] { " " }Запаздывания нет.
           *[other] { " " }Запаздывание: { DURATION($lag_hours, unit: "hour") }.
        }
       *[no] { "" }
    }

cross_market-leader_detected = { HAS($direction) ->
    [yes] { $direction ->
        [up] { $leader_symbol } тянет рынок вверх.
        [down] { $leader_symbol } тянет рынок вниз.
       *[other] { $leader_symbol } задаёт направление рынку.
    }
   *[no] { $leader_symbol } задаёт направление рынку.
}
    .title = Лидер рынка
    .extended = { cross_market-leader_detected }{ format-market-confidence.text }{ format-cross_market-regime.text }{ format-market-timeframe_sentence.text }

cross_market-sector_rotation = Лидерство перешло от сектора «{ LABEL("sector", $source_sector) }» к сектору «{ LABEL("sector", $target_sector) }».
    .title = Ротация секторов
    .extended = { cross_market-sector_rotation }{ format-cross_market-target_strength.text }{ format-cross_market-source_strength.text }{ format-market-timeframe_sentence.text }

cross_market-correlation_updated = { HAS($leader_symbol) ->
    [yes] { HAS($follower_symbol) ->
        [yes] Корреляция между { $leader_symbol } и { $follower_symbol } обновлена: { NUMBER($correlation, maximumFractionDigits: 2) }.
       *[no] Корреляция между { $leader_symbol } и ведомым активом обновлена: { NUMBER($correlation, maximumFractionDigits: 2) }.
    }
   *[no] { HAS($follower_symbol) ->
        [yes] Корреляция между { $follower_symbol } и ведущим активом обновлена: { NUMBER($correlation, maximumFractionDigits: 2) }.
       *[no] Корреляция между двумя активами обновлена: { NUMBER($correlation, maximumFractionDigits: 2) }.
    }
}
    .title = Корреляция обновлена
    .extended = { cross_market-correlation_updated }{ format-cross_market-lag.text }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }
