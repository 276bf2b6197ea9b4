### 집에서 노는 아이에 대해 게임 메시지가 전하는 소식.

home-chose = { $name } 님이 고른 답은 “{ $option }”!
home-stars = ⭐ { $name }: 별 { $count }개를 새로 받아서 모두 { $total }개예요
home-circus = 🎪 { $name } 님이 서커스에 놓을 선물을 골랐어요. 바로 { NAME($added) }!
