### Readings, energy, weather and waste collection.

home-reading-above = { HAS($unit) ->
    [yes] { NAME($name) }が{ QUANTITY($value, $unit) }になり、しきい値の{ QUANTITY($threshold, $unit) }を上回りました。
   *[no] { NAME($name) }が{ QUANTITY($value, "") }になり、しきい値の{ QUANTITY($threshold, "") }を上回りました。
}
    .title = しきい値を超過

home-reading-below = { HAS($unit) ->
    [yes] { NAME($name) }が{ QUANTITY($value, $unit) }になり、しきい値の{ QUANTITY($threshold, $unit) }を下回りました。
   *[no] { NAME($name) }が{ QUANTITY($value, "") }になり、しきい値の{ QUANTITY($threshold, "") }を下回りました。
}
    .title = しきい値未満

home-frost-expected = { HAS($date) ->
    [yes] { WHEN($date, "on") }は霜が降りるおそれがあります。
   *[no] 霜が降りるおそれがあります。
}{ HAS($value) ->
    [yes] 予想最低気温は{ QUANTITY($value, $unit) }です。
   *[no] {""}
}
    .title = 霜の予報

home-frost-detected = { HAS($value) ->
    [yes] 凍結のおそれがあります（{ NAME($name) }）。温度は{ QUANTITY($value, $unit) }です。
   *[no] 凍結のおそれがあります（{ NAME($name) }）。
}
    .title = 凍結のおそれ

home-energy-used = { HAS($date) ->
    [yes] { HAS($name) ->
        [yes] { WHEN($date, "on") }の{ NAME($name) }の使用量は{ QUANTITY($value, $unit) }でした。
       *[no] { WHEN($date, "on") }のエネルギー使用量は{ QUANTITY($value, $unit) }でした。
    }
   *[no] { HAS($name) ->
        [yes] { NAME($name) }の使用量は{ QUANTITY($value, $unit) }でした。
       *[no] エネルギー使用量は{ QUANTITY($value, $unit) }でした。
    }
}{ HAS($cost) ->
    [yes] 料金は{ MONEY($cost, $currency) }です。
   *[no] {""}
}
    .title = エネルギー使用量

home-energy-price = 電気料金は1キロワット時あたり{ MONEY($price, $currency, maximumFractionDigits: 3) }です。
    .title = 電気料金

home-energy-price_high = { HAS($onset) ->
    [yes] 電気料金が高くなります。1キロワット時あたり{ MONEY($price, $currency, maximumFractionDigits: 3) }です。時間帯は{ SPAN($onset, $ends) }です。
   *[no] { HAS($ends) ->
        [yes] 電気料金が高くなります。1キロワット時あたり{ MONEY($price, $currency, maximumFractionDigits: 3) }です。時間帯は{ WHEN($ends, "until") }です。
       *[no] 電気料金が高くなっています。1キロワット時あたり{ MONEY($price, $currency, maximumFractionDigits: 3) }です。
    }
}
    .title = 電気料金が高い時間帯

home-energy-price_low = { HAS($onset) ->
    [yes] 電気料金が安くなります。1キロワット時あたり{ MONEY($price, $currency, maximumFractionDigits: 3) }です。時間帯は{ SPAN($onset, $ends) }です。
   *[no] { HAS($ends) ->
        [yes] 電気料金が安くなります。1キロワット時あたり{ MONEY($price, $currency, maximumFractionDigits: 3) }です。時間帯は{ WHEN($ends, "until") }です。
       *[no] 電気料金が安くなっています。1キロワット時あたり{ MONEY($price, $currency, maximumFractionDigits: 3) }です。
    }
}
    .title = 電気料金が安い時間帯

home-weather-warning = { HAS($level) ->
    [yes] { HAS($onset) ->
        [yes] { LABEL("weather_hazard", $hazard) }に警戒してください。危険度は「{ LABEL("weather_level", $level) }」です。期間は{ SPAN($onset, $ends) }です。
       *[no] { HAS($ends) ->
            [yes] { LABEL("weather_hazard", $hazard) }に警戒してください。危険度は「{ LABEL("weather_level", $level) }」です。期間は{ WHEN($ends, "until") }です。
           *[no] { LABEL("weather_hazard", $hazard) }に警戒してください。危険度は「{ LABEL("weather_level", $level) }」です。
        }
    }
   *[no] { HAS($onset) ->
        [yes] { LABEL("weather_hazard", $hazard) }に警戒してください。期間は{ SPAN($onset, $ends) }です。
       *[no] { HAS($ends) ->
            [yes] { LABEL("weather_hazard", $hazard) }に警戒してください。期間は{ WHEN($ends, "until") }です。
           *[no] { LABEL("weather_hazard", $hazard) }に警戒してください。
        }
    }
}{ HAS($summary) ->
    [yes] { $summary }
   *[no] {""}
}
    .title = 気象警戒情報

label-weather_level =
    .yellow = 黄
    .orange = オレンジ
    .amber = オレンジ
    .red = 赤
    .minor = 低
    .moderate = 中
    .severe = 高
    .extreme = 極めて高い

label-weather_hazard =
    .wind = 強風
    .rain = 大雨
    .snow = 雪
    .ice = 路面凍結
    .snow_ice = 雪や路面凍結
    .blizzard = 吹雪
    .thunderstorm = 雷雨
    .hail = ひょう
    .fog = 濃霧
    .heat = 高温
    .high_temperature = 高温
    .cold = 低温
    .low_temperature = 低温
    .frost = 霜
    .flood = 洪水
    .rain_flood = 大雨や洪水
    .coastal_event = 高波や高潮
    .forest_fire = 林野火災
    .wildfire = 林野火災
    .avalanche = なだれ
    .tornado = 竜巻
    .hurricane = ハリケーン
    .typhoon = 台風
    .dust = 砂じん嵐

home-waste-collection = { HAS($waste) ->
    [yes] { WHEN($date, "on") }は{ LABEL("waste_type", $waste) }の収集日です。
   *[no] { WHEN($date, "on") }はごみの収集日です。
}
    .title = ごみ収集

label-waste_type =
    .general = 一般ごみ
    .recycling = 資源ごみ
    .organic = 生ごみ
    .garden = 草木類
    .paper = 古紙
    .cardboard = 段ボール
    .glass = びん
    .plastic = プラスチック
    .packaging = 容器包装
    .metal = 金属類
    .burnable = 燃えるごみ
    .non_burnable = 燃えないごみ
    .bulky = 粗大ごみ
    .hazardous = 有害ごみ
    .electronics = 小型家電
