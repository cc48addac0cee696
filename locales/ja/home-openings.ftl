### Doors, windows, covers and locks.

home-door-opened = { NAME($name) }が開きました。
    .title = ドアが開きました

home-door-closed = { NAME($name) }が閉まりました。
    .title = ドアが閉まりました

home-door-left_open = { NAME($name) }が開いたまま{ DURATION($duration) }経過しました。
    .title = ドアが開いたままです

home-window-opened = { NAME($name) }が開きました。
    .title = 窓が開きました

home-window-closed = { NAME($name) }が閉まりました。
    .title = 窓が閉まりました

home-window-left_open = { NAME($name) }が開いたまま{ DURATION($duration) }経過しました。
    .title = 窓が開いたままです

home-garage-opened = { NAME($name) }が開きました。
    .title = ガレージが開きました

home-garage-closed = { NAME($name) }が閉まりました。
    .title = ガレージが閉まりました

home-garage-left_open = { NAME($name) }が開いたまま{ DURATION($duration) }経過しました。
    .title = ガレージが開いたままです

home-contact-opened = { NAME($name) }が開きました。
    .title = 開きました

home-contact-closed = { NAME($name) }が閉まりました。
    .title = 閉まりました

home-contact-left_open = { NAME($name) }が開いたまま{ DURATION($duration) }経過しました。
    .title = 開いたままです

home-windows-open = 窓が{ $count }か所開いています。
    .title = 開いている窓

home-cover-opened = { NAME($name) }が開きました。
    .title = 開きました

home-cover-closed = { NAME($name) }が閉まりました。
    .title = 閉まりました

home-lock-locked = { NAME($name) }が施錠されました。
    .title = 施錠

home-lock-unlocked = { NAME($name) }が解錠されました。
    .title = 解錠

home-lock-jammed = { NAME($name) }：鍵が引っかかって動きません。
    .title = 鍵の動作不良
