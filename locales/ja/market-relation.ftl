### How assets move together: leaders, followers, sectors, and the forecasts made from them.

## Parts of the forecasts, as in market.ftl

format-prediction-actual_move =
    .text = { HAS($actual_move) ->
        [yes] 実際の騰落率は{ PERCENT($actual_move, maximumFractionDigits: 2, signDisplay: "exceptZero") }でした。
       *[no] { "" }
    }

format-prediction-profit =
    .text = { HAS($profit) ->
        [yes] 理論上の損益率は{ PERCENT($profit, maximumFractionDigits: 2, signDisplay: "exceptZero") }です。
       *[no] { "" }
    }

format-prediction-leader =
    .text = { HAS($leader_symbol) ->
        [yes] { $leader_symbol }の値動きに基づく予測でした。
       *[no] { "" }
    }

format-prediction-missed =
    .text = { HAS($target_symbol) ->
        [yes] { $target_symbol }の{ LABEL("direction", $expected_move) }予測は外れました。
       *[no] 価格の{ LABEL("direction", $expected_move) }予測は外れました。
    }

format-prediction-expired =
    .text = { HAS($target_symbol) ->
        [yes] { $target_symbol }の{ LABEL("direction", $expected_move) }予測は、明確な結果が出ないまま期限を迎えました。
       *[no] 価格の{ LABEL("direction", $expected_move) }予測は、明確な結果が出ないまま期限を迎えました。
    }

## Forecasts

prediction-confirmed = { HAS($target_symbol) ->
    [yes] { $target_symbol }の{ LABEL("direction", $expected_move) }予測が的中しました。
   *[no] 価格の{ LABEL("direction", $expected_move) }予測が的中しました。
}{ format-prediction-actual_move.text }
    .title = 予測的中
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
            [expired] 予測の期限切れ
           *[failed] 予測外れ
        }
       *[no] 予測外れ
    }
    .extended = { prediction-failed }{ format-prediction-profit.text }{ format-prediction-leader.text }

## Leaders, sectors and correlations: first the parts, as in market.ftl, then the messages

format-cross_market-regime =
    .text = { HAS($market_regime) ->
        [yes] 相場環境は{ LABEL("regime", $market_regime) }です。
       *[no] { "" }
    }

format-cross_market-target_strength =
    .text = { HAS($target_strength) ->
        [yes] 新しい主導セクターの相対強度は{ NUMBER($target_strength, maximumFractionDigits: 2) }です。
       *[no] { "" }
    }

format-cross_market-source_strength =
    .text = { HAS($source_strength) ->
        [yes] 以前の主導セクターの相対強度は{ NUMBER($source_strength, maximumFractionDigits: 2) }でした。
       *[no] { "" }
    }

format-cross_market-lag =
    .text = { HAS($lag_hours) ->
        [yes] { $lag_hours ->
            [0] タイムラグはありません。
           *[other] タイムラグは{ DURATION($lag_hours, unit: "hour") }です。
        }
       *[no] { "" }
    }

cross_market-leader_detected = { HAS($direction) ->
    [yes] { $direction ->
        [up] { $leader_symbol }が相場の上昇をけん引しています。
        [down] { $leader_symbol }が相場の下落を主導しています。
       *[other] { $leader_symbol }が相場を主導しています。
    }
   *[no] { $leader_symbol }が相場を主導しています。
}
    .title = 相場の主導銘柄
    .extended = { cross_market-leader_detected }{ format-market-confidence.text }{ format-cross_market-regime.text }{ format-market-timeframe_sentence.text }

cross_market-sector_rotation = 主導セクターが{ LABEL("sector", $source_sector) }から{ LABEL("sector", $target_sector) }に移りました。
    .title = セクターローテーション
    .extended = { cross_market-sector_rotation }{ format-cross_market-target_strength.text }{ format-cross_market-source_strength.text }{ format-market-timeframe_sentence.text }

cross_market-correlation_updated = { HAS($leader_symbol) ->
    [yes] { HAS($follower_symbol) ->
        [yes] { $leader_symbol }と{ $follower_symbol }の相関係数が{ NUMBER($correlation, maximumFractionDigits: 2) }になりました。
       *[no] { $leader_symbol }と追随銘柄の相関係数が{ NUMBER($correlation, maximumFractionDigits: 2) }になりました。
    }
   *[no] { HAS($follower_symbol) ->
        [yes] { $follower_symbol }と先行銘柄の相関係数が{ NUMBER($correlation, maximumFractionDigits: 2) }になりました。
       *[no] 2銘柄間の相関係数が{ NUMBER($correlation, maximumFractionDigits: 2) }になりました。
    }
}
    .title = 相関の更新
    .extended = { cross_market-correlation_updated }{ format-cross_market-lag.text }{ format-market-confidence.text }{ format-market-timeframe_sentence.text }
