<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.tictactoe_qt.TicTacToe</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Tic-tac-toe</name>
  <name xml:lang="zh-CN">井字棋</name>
  <summary>Play tic-tac-toe, Gomoku and Ultimate, with a coach</summary>
  <summary xml:lang="zh-CN">下井字棋、五子棋和终极井字棋，还有教练指导</summary>
  <description>
    <p>
      Play the computer or a friend, from the classic 3×3 board up to Gomoku and Ultimate. A coach
      explains why a move wins or loses, and shows how the computer searches.
    </p>
  </description>
  <launchable type="desktop-id">app.tictactoe_qt.TicTacToe.desktop</launchable>
  <provides>
    <binary>tictactoe</binary>
    <mediatype>application/x-tictactoe</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
