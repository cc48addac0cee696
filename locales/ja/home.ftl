### People at home and at the door, and notices about notifications themselves.

home-person-arrived = { HAS($zone) ->
    [yes] { NAME($name) }が{ NAME($zone) }に到着しました。
   *[no] { NAME($name) }が帰宅しました。
}
    .title = 到着

home-person-left = { HAS($zone) ->
    [yes] { NAME($name) }が{ NAME($zone) }を出ました。
   *[no] { NAME($name) }が外出しました。
}
    .title = 出発

home-motion-detected = { NAME($name) }で動きを検知しました。
    .title = 動きを検知

home-motion-cleared = { NAME($name) }で動きが検知されなくなりました。
    .title = 動きなし

home-occupancy-detected = { NAME($name) }で人を検知しました。
    .title = 在室を検知

home-occupancy-cleared = { NAME($name) }で人が検知されなくなりました。
    .title = 不在

home-doorbell-rang = { HAS($name) ->
    [yes] 呼び鈴が鳴りました（{ NAME($name) }）。
   *[no] 呼び鈴が鳴りました。
}
    .title = 呼び鈴

home-camera-detected = { HAS($zone) ->
    [yes] { NAME($name) }（{ NAME($zone) }）：カメラが{ LABEL("camera_object", $objects) }を検知しました。
   *[no] { NAME($name) }：カメラが{ LABEL("camera_object", $objects) }を検知しました。
}{ HAS($recognized) ->
    [yes] { NAME($recognized) }を認識しました。
   *[no] {""}
}{ HAS($summary) ->
    [yes] { $summary }
   *[no] {""}
}
    .title = カメラの検知

home-camera-described = カメラの映像（{ NAME($name) }）：{ $summary }
    .title = カメラの映像の説明

label-camera_object =
    .person = 人
    .face = 顔
    .car = 車
    .vehicle = 車両
    .truck = トラック
    .bus = バス
    .motorcycle = バイク
    .bicycle = 自転車
    .boat = 船
    .license_plate = ナンバープレート
    .package = 荷物
    .umbrella = 傘
    .waste_bin = ごみ箱
    .animal = 動物
    .dog = 犬
    .cat = 猫
    .bird = 鳥
    .horse = 馬
    .cow = 牛
    .deer = シカ
    .bear = クマ
    .fox = キツネ
    .raccoon = アライグマ
    .rabbit = ウサギ
    .squirrel = リス

home-test = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }：これはテスト通知です。
   *[no] これはテスト通知です。
}
    .title = テスト
