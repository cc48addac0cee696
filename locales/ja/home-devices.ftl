### Batteries, appliances, updates, and the services and alerts of monitoring tools.

format-battery =
    .level = { NUMBER($level, maximumFractionDigits: 0, roundingMode: "ceil") ->
        [0] { PERCENT($level) }
        [1] { PERCENT($level) }
       *[more] { QUANTITY($level, "%", maximumFractionDigits: 0) }
    }

home-battery-low = { HAS($level) ->
    [yes] { NAME($name) }の電池残量が{ format-battery.level }になりました。
   *[no] { NAME($name) }の電池残量が少なくなっています。
}
    .title = 電池残量の低下

home-batteries-low = { NAME($names) }の電池残量が少なくなっています。
    .title = 電池残量の低下

home-device-offline = { NAME($name) }がオフラインになりました。
    .title = 機器がオフライン

home-device-online = { NAME($name) }がオンラインに戻りました。
    .title = 機器がオンラインに復帰

home-appliance-finished = { HAS($duration) ->
    [yes] { NAME($name) }の運転が終わりました。運転時間は{ DURATION($duration) }でした。
   *[no] { NAME($name) }の運転が終わりました。
}
    .title = 運転終了

home-vacuum-started = { NAME($name) }が掃除を始めました。
    .title = 掃除開始

home-vacuum-finished = { NAME($name) }が掃除を終えました。
    .title = 掃除完了

home-vacuum-docked = { NAME($name) }が充電台に戻りました。
    .title = 充電台に戻りました

home-vacuum-error = { HAS($summary) ->
    [yes] { NAME($name) }でエラーが発生しました。{ $summary }
   *[no] { NAME($name) }でエラーが発生しました。
}
    .title = 掃除機のエラー

home-update-available = { HAS($version) ->
    [yes] { NAME($name) }をバージョン{ TEXT($version) }にアップデートできます。
   *[no] { NAME($name) }のアップデートがあります。
}{ HAS($installed_version) ->
    [yes] 現在のバージョンは{ TEXT($installed_version) }です。
   *[no] {""}
}
    .title = アップデートがあります

home-service-down = { HAS($onset) ->
    [yes] { NAME($name) }が{ WHEN($onset, "moment") }に停止しました。
   *[no] { NAME($name) }が停止しています。
}{ HAS($summary) ->
    [yes] 原因：{ $summary }
   *[no] {""}
}
    .title = サービス停止

home-service-up = { HAS($duration) ->
    [yes] { NAME($name) }が復旧しました。停止時間は{ DURATION($duration) }でした。
   *[no] { NAME($name) }が復旧しました。
}
    .title = サービス復旧

home-alert-firing = { HAS($instance) ->
    [yes] アラート「{ NAME($name) }」が発生しました（{ NAME($instance) }）。
   *[no] アラート「{ NAME($name) }」が発生しました。
}{ HAS($value) ->
    [yes] 値は{ NUMBER($value, maximumFractionDigits: 1) ->
        [0] { NUMBER($value, maximumFractionDigits: 6) }
       *[other] { NUMBER($value, maximumFractionDigits: 1) }
    }です。
   *[no] {""}
}{ HAS($summary) ->
    [yes] { $summary }
   *[no] {""}
}
    .title = アラート発生

home-alert-resolved = { HAS($instance) ->
    [yes] アラート「{ NAME($name) }」は解消しました（{ NAME($instance) }）。
   *[no] アラート「{ NAME($name) }」は解消しました。
}{ HAS($duration) ->
    [yes] 継続時間は{ DURATION($duration) }でした。
   *[no] {""}
}
    .title = アラート解消
