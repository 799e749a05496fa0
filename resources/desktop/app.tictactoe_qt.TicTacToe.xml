<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tictactoe">
    <comment>Tic-tac-toe game</comment>
    <comment xml:lang="zh_CN">井字棋棋谱</comment>
    <sub-class-of type="text/plain"/>
    <icon name="app.tictactoe_qt.TicTacToe"/>
    <glob pattern="*.ttt"/>
  </mime-type>
</mime-info>
