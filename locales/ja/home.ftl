### What happens in a home.

home-battery-low = { $name }の電池残量が{ PERCENT($level) }になりました。
    .title = 電池残量の低下

home-windows-open = 窓が{ $count }か所開いています。
    .title = 開いている窓
