### Dangers and the alarm system. An alert starts with the danger; an all-clear never does.

home-leak-detected = { HAS($name) ->
    [yes] 水漏れを検知しました！場所：{ NAME($name) }。
   *[no] 水漏れを検知しました！
}
    .title = 水漏れ

home-leak-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }：水漏れは検知されなくなりました。
   *[no] 水漏れは検知されなくなりました。
}
    .title = 水漏れの検知なし

home-smoke-detected = { HAS($name) ->
    [yes] 煙を検知しました！火災のおそれがあります。場所：{ NAME($name) }。
   *[no] 煙を検知しました！火災のおそれがあります。
}
    .title = 煙を検知

home-smoke-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }：煙は検知されなくなりました。
   *[no] 煙は検知されなくなりました。
}
    .title = 煙の検知なし

home-gas-detected = { HAS($name) ->
    [yes] ガス漏れを検知しました！場所：{ NAME($name) }。
   *[no] ガス漏れを検知しました！
}
    .title = ガス漏れ

home-gas-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }：ガスは検知されなくなりました。
   *[no] ガスは検知されなくなりました。
}
    .title = ガスの検知なし

home-carbon_monoxide-detected = { HAS($name) ->
    [yes] 一酸化炭素を検知しました！場所：{ NAME($name) }。屋外に避難してください。
   *[no] 一酸化炭素を検知しました！屋外に避難してください。
}
    .title = 一酸化炭素を検知

home-carbon_monoxide-cleared = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }：一酸化炭素は検知されなくなりました。
   *[no] 一酸化炭素は検知されなくなりました。
}
    .title = 一酸化炭素の検知なし

home-tamper-detected = 機器が不正に操作されたおそれがあります（{ NAME($name) }）。
    .title = 不正操作のおそれ

home-alarm-armed = { HAS($mode) ->
    [yes] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }：防犯システムが{ LABEL("alarm_mode", $mode) }モードで警戒を開始しました。
       *[no] 防犯システムが{ LABEL("alarm_mode", $mode) }モードで警戒を開始しました。
    }
   *[no] { HAS($name) ->
        [yes] { CAPITALIZE(NAME($name)) }：防犯システムが警戒を開始しました。
       *[no] 防犯システムが警戒を開始しました。
    }
}
    .title = 警戒開始

home-alarm-disarmed = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }：防犯システムの警戒が解除されました。
   *[no] 防犯システムの警戒が解除されました。
}
    .title = 警戒解除

home-alarm-pending = { HAS($duration) ->
    [yes] { HAS($name) ->
        [yes] 警戒を解除しないと、{ DURATION($duration) }後に警報が作動します（{ NAME($name) }）。
       *[no] 警戒を解除しないと、{ DURATION($duration) }後に警報が作動します。
    }
   *[no] { HAS($name) ->
        [yes] 警戒を解除しないと、まもなく警報が作動します（{ NAME($name) }）。
       *[no] 警戒を解除しないと、まもなく警報が作動します。
    }
}
    .title = まもなく警報が作動

home-alarm-triggered = { HAS($name) ->
    [yes] 防犯警報が作動しました（{ NAME($name) }）！
   *[no] 防犯警報が作動しました！
}{ HAS($sensors) ->
    [yes] 検知した場所：{ NAME($sensors) }。
   *[no] {""}
}
    .title = 防犯警報が作動

home-alarm-arming_refused = { HAS($name) ->
    [yes] { CAPITALIZE(NAME($name)) }：防犯システムの警戒を開始できませんでした。
   *[no] 防犯システムの警戒を開始できませんでした。
}{ HAS($sensors) ->
    [yes] { NAME($sensors) }が開いています。
   *[no] {""}
}
    .title = 警戒を開始できません

label-alarm_mode =
    .away = 外出
    .armed_away = 外出
    .home = 在宅
    .armed_home = 在宅
    .night = 夜間
    .armed_night = 夜間
    .vacation = 長期不在
    .armed_vacation = 長期不在
    .custom_bypass = カスタム
    .armed_custom_bypass = カスタム
