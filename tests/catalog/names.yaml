# What the things in the messages' examples are called: some of every gender and number.
front_door:
  en: front door
  es: { name: puerta principal, gender: feminine }
  ja: 玄関のドア
  ru: { name: входная дверь, gender: feminine }
  uk: { name: вхідні двері, gender: plural }
kitchen_window:
  en: kitchen window
  es: { name: ventana de la cocina, gender: feminine }
  ja: キッチンの窓
  ru: { name: окно на кухне, gender: neuter }
  uk: { name: вікно на кухні, gender: neuter }
skylights:
  en: { name: skylights, gender: plural }
  es: { name: tragaluces, gender: masculine-plural }
  ja: 天窓
  ru: { name: мансардные окна, gender: neuter-plural }
  uk: { name: мансардні вікна, gender: neuter-plural }
gate:
  en: gate
  es: { name: portón, gender: masculine }
  ja: 門
  ru: { name: ворота, gender: plural }
  uk: { name: ворота, gender: plural }
wicket:
  en: garden gate
  es: { name: puerta del jardín, gender: feminine }
  ja: 庭の木戸
  ru: { name: калитка, gender: feminine }
  uk: { name: хвіртка, gender: feminine }
garage:
  en: garage
  es: { name: garaje, gender: masculine }
  ja: ガレージ
  ru: { name: гараж, gender: masculine }
  uk: { name: гараж, gender: masculine }
blinds:
  en: { name: blinds, gender: plural }
  es: { name: persianas, gender: feminine-plural }
  ja: ブラインド
  ru: { name: жалюзи, gender: plural }
  uk: { name: жалюзі, gender: plural }
curtain:
  en: curtain
  es: { name: cortina, gender: feminine }
  ja: カーテン
  ru: { name: штора, gender: feminine }
  uk: { name: штора, gender: feminine }
fridge:
  en: fridge
  es: { name: frigorífico, gender: masculine }
  ja: 冷蔵庫
  ru: { name: холодильник, gender: masculine }
  uk: { name: холодильник, gender: masculine }
washer:
  en: washing machine
  es: { name: lavadora, gender: feminine }
  ja: 洗濯機
  ru: { name: стиральная машина, gender: feminine }
  uk: { name: пральна машина, gender: feminine }
vacuum:
  en: robot vacuum
  es: { name: robot aspirador, gender: masculine }
  ja: ロボット掃除機
  ru: { name: робот-пылесос, gender: masculine }
  uk: { name: робот-пилосос, gender: masculine }
attic_temperature:
  en: attic temperature
  es: { name: temperatura del desván, gender: feminine }
  ja: 屋根裏の温度
  ru: { name: температура на чердаке, gender: feminine }
  uk: { name: температура на горищі, gender: feminine }
kitchen:
  en: kitchen
  es: { name: cocina, gender: feminine }
  ja: キッチン
  ru: { name: кухня, gender: feminine }
  uk: { name: кухня, gender: feminine }
front_path:
  en: front path
  es: { name: camino de entrada, gender: masculine }
  ja: 玄関前の通路
  ru: { name: дорожка к дому, gender: feminine }
  uk: { name: доріжка до будинку, gender: feminine }
school:
  en: school
  es: { name: escuela, gender: feminine }
  ja: 学校
  ru: { name: школа, gender: feminine }
  uk: { name: школа, gender: feminine }
work:
  en: work
  es: { name: trabajo, gender: masculine }
  ja: 職場
  ru: { name: работа, gender: feminine }
  uk: { name: робота, gender: feminine }
anna:
  en: Anna
  es: { name: Ana, gender: feminine }
  ja: アンナ
  ru: { name: Анна, gender: feminine }
  uk: { name: Анна, gender: feminine }
ivan:
  en: Ivan
  es: { name: Iván, gender: masculine }
  ja: イワン
  ru: { name: Иван, gender: masculine }
  uk: { name: Іван, gender: masculine }
children:
  en: { name: the children, gender: plural }
  es: { name: niños, gender: masculine-plural }
  ja: 子どもたち
  ru: { name: дети, gender: plural }
  uk: { name: діти, gender: plural }
