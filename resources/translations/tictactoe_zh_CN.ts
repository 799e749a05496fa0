<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>CoachPanel</name>
    <message>
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Show values</source>
      <translation>显示估值</translation>
    </message>
    <message>
      <source>Expected line</source>
      <translation>预期变化</translation>
    </message>
    <message>
      <source>Review the game</source>
      <translation>复盘</translation>
    </message>
    <message>
      <source>Progress of the review</source>
      <translation>复盘进度</translation>
    </message>
    <message>
      <source>The course of the game</source>
      <translation>局势走向</translation>
    </message>
    <message>
      <source>Turning point</source>
      <translation>转折点</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再试一次</translation>
    </message>
  </context>
  <context>
    <name>GamePicker</name>
    <message>
      <source>Choose a game</source>
      <translation>选择棋种</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>棋种</translation>
    </message>
    <message>
      <source>Another &amp;size…</source>
      <translation>其他大小(&amp;S)…</translation>
    </message>
  </context>
  <context>
    <name>GamesWindow</name>
    <message>
      <source>Past games</source>
      <translation>历史对局</translation>
    </message>
    <message>
      <source>&amp;Games</source>
      <translation>对局(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>打开(&amp;O)</translation>
    </message>
    <message>
      <source>&amp;Delete</source>
      <translation>删除(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Results</source>
      <translation>战绩(&amp;R)</translation>
    </message>
    <message>
      <source>Your results against the computer</source>
      <translation>你对电脑的战绩</translation>
    </message>
  </context>
  <context>
    <name>MainWindow</name>
    <message>
      <source>Tic-tac-toe</source>
      <translation>井字棋</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>知道了</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>棋盘</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>对局(&amp;G)</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Moves</source>
      <translation>着法(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Coach</source>
      <translation>教练(&amp;C)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>Toolbar</source>
      <translation>工具栏</translation>
    </message>
    <message>
      <source>Side panel</source>
      <translation>侧边栏</translation>
    </message>
    <message>
      <source>&amp;New game</source>
      <translation>新对局(&amp;N)</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新局</translation>
    </message>
    <message>
      <source>&amp;Choose a game…</source>
      <translation>选择棋种(&amp;C)…</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>棋种</translation>
    </message>
    <message>
      <source>Res&amp;ign</source>
      <translation>认输(&amp;I)</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>打开(&amp;O)…</translation>
    </message>
    <message>
      <source>&amp;Save as…</source>
      <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
      <source>&amp;Past games…</source>
      <translation>历史对局(&amp;P)…</translation>
    </message>
    <message>
      <source>Se&amp;ttings…</source>
      <translation>设置(&amp;T)…</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>悔棋</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>重做(&amp;R)</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>&amp;Copy game</source>
      <translation>复制棋谱(&amp;C)</translation>
    </message>
    <message>
      <source>Copy p&amp;icture</source>
      <translation>复制图片(&amp;I)</translation>
    </message>
    <message>
      <source>&amp;Paste game</source>
      <translation>粘贴棋谱(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;List of moves</source>
      <translation>着法列表(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Earlier move</source>
      <translation>上一手(&amp;E)</translation>
    </message>
    <message>
      <source>La&amp;ter move</source>
      <translation>下一手(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Play from here</source>
      <translation>从这里续下(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Back to the game</source>
      <translation>返回对局(&amp;B)</translation>
    </message>
    <message>
      <source>Move &amp;now</source>
      <translation>立即落子(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Hint</source>
      <translation>提示(&amp;H)</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Show &amp;values</source>
      <translation>显示估值(&amp;V)</translation>
    </message>
    <message>
      <source>Show the &amp;expected line</source>
      <translation>显示预期变化(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Review the game</source>
      <translation>复盘(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Try again</source>
      <translation>再试一次(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;Watch the search</source>
      <translation>观看搜索(&amp;W)</translation>
    </message>
    <message>
      <source>Side &amp;panel</source>
      <translation>侧边栏(&amp;P)</translation>
    </message>
    <message>
      <source>Panel</source>
      <translation>侧栏</translation>
    </message>
    <message>
      <source>&amp;Rules of this game</source>
      <translation>本棋种规则(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Keyboard shortcuts</source>
      <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
      <source>&amp;About</source>
      <translation>关于(&amp;A)</translation>
    </message>
  </context>
  <context>
    <name>MovesPanel</name>
    <message>
      <source>Moves</source>
      <translation>着法</translation>
    </message>
    <message>
      <source>Play from here</source>
      <translation>从这里续下</translation>
    </message>
  </context>
  <context>
    <name>RulesCard</name>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>An example of the game</source>
      <translation>对局示例</translation>
    </message>
  </context>
  <context>
    <name>SearchPanel</name>
    <message>
      <source>Pruning</source>
      <translation>剪枝</translation>
    </message>
    <message>
      <source>Move ordering</source>
      <translation>着法排序</translation>
    </message>
    <message>
      <source>Table</source>
      <translation>置换表</translation>
    </message>
    <message>
      <source>The transposition table remembers positions that were already searched.</source>
      <translation>置换表会记住已经搜索过的局面。</translation>
    </message>
    <message>
      <source>The search tree</source>
      <translation>搜索树</translation>
    </message>
    <message>
      <source>First step</source>
      <translation>第一步</translation>
    </message>
    <message>
      <source>Previous step</source>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Step of the search</source>
      <translation>搜索步骤</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
  </context>
  <context>
    <name>SettingsDialog</name>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>棋种(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;Width</source>
      <translation>宽度(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;Height</source>
      <translation>高度(&amp;H)</translation>
    </message>
    <message>
      <source>In a &amp;row</source>
      <translation>连子数(&amp;R)</translation>
    </message>
    <message>
      <source>O&amp;pponent</source>
      <translation>对手(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Difficulty</source>
      <translation>难度(&amp;D)</translation>
    </message>
    <message>
      <source>Thinking &amp;time</source>
      <translation>思考时间(&amp;T)</translation>
    </message>
    <message>
      <source> s</source>
      <translation> 秒</translation>
    </message>
    <message>
      <source>&amp;First move</source>
      <translation>先手(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;Appearance</source>
      <translation>外观(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>语言(&amp;L)</translation>
    </message>
    <message>
      <source>A&amp;nimate the marks</source>
      <translation>落子动画(&amp;N)</translation>
    </message>
    <message>
      <source>This starts a new game. Undo brings the old one back.</source>
      <translation>这会开始新对局。悔棋可以找回原来的对局。</translation>
    </message>
  </context>
  <context>
    <name>ShortcutsDialog</name>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>键盘快捷键</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>按键</translation>
    </message>
    <message>
      <source>Action</source>
      <translation>操作</translation>
    </message>
  </context>
  <context>
    <name>SidePanel</name>
    <message>
      <source>Side panel</source>
      <translation>侧边栏</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>着法</translation>
    </message>
    <message>
      <source>Coach</source>
      <translation>教练</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
  </context>
  <context>
    <name>StatusLine</name>
    <message>
      <source>Play again</source>
      <translation>再来一局</translation>
    </message>
    <message>
      <source>Move now</source>
      <translation>立即落子</translation>
    </message>
    <message>
      <source>Play from here</source>
      <translation>从这里续下</translation>
    </message>
    <message>
      <source>Back to the game</source>
      <translation>返回对局</translation>
    </message>
    <message>
      <source>Preparing the engine</source>
      <translation>正在准备引擎</translation>
    </message>
  </context>
  <context>
    <name>tictactoe</name>
    <message>
      <source>{problem}. See {command} --help.</source>
      <translation>参数有误：{problem}。请参阅 {command} --help。</translation>
    </message>
    <message>
      <source>Play on a _ cell. Small letters fill a board that has been won.</source>
      <translation>请下在标有 _ 的格子里。填满小写字母的棋盘已被赢下。</translation>
    </message>
    <message>
      <source>A small letter is the mark that vanishes next.</source>
      <translation>小写字母是即将消失的棋子。</translation>
    </message>
    <message>
      <source>Tic-tac-toe is in your desktop menu now, and opens .ttt files.</source>
      <translation>井字棋已加入桌面菜单，并可打开 .ttt 文件。</translation>
    </message>
    <message>
      <source>Tic-tac-toe is off your desktop menu. Your games and settings are kept.</source>
      <translation>井字棋已从桌面菜单移除。你的对局和设置都还在。</translation>
    </message>
    <message>
      <source>The launcher is for Linux and BSD desktops only.</source>
      <translation>启动器只适用于 Linux 和 BSD 桌面。</translation>
    </message>
    <message>
      <source>Qt needs the system library {name}. Install it, or run "tictactoe play".</source>
      <translation>Qt 需要系统库 {name}。请安装它，或运行“tictactoe play”。</translation>
    </message>
    <message>
      <source>There is no display, so the game starts in the terminal.</source>
      <translation>没有可用的显示器，对局将在终端中开始。</translation>
    </message>
    <message>
      <source>Each move's value for {mark}, counting {mark}'s own moves:</source>
      <translation>每一手对 {mark} 的价值（只数 {mark} 自己的手数）：</translation>
    </message>
    <message>
      <source>Expected line: {moves}</source>
      <translation>预期变化：{moves}</translation>
    </message>
    <message>
      <source>Depth {depth}, {nodes:,} positions.</source>
      <translation>深度 {depth}，共 {nodes:,} 个局面。</translation>
    </message>
    <message>
      <source>{nodes:,} positions searched.</source>
      <translation>共搜索了 {nodes:,} 个局面。</translation>
    </message>
    <message>
      <source>The engine is ready.</source>
      <translation>引擎已就绪。</translation>
    </message>
    <message>
      <source>The game is not finished.</source>
      <translation>对局尚未结束。</translation>
    </message>
    <message>
      <source>Reviewing: {done} of {total}</source>
      <translation>正在复盘：{done} / {total}</translation>
    </message>
    <message>
      <source>{mark} wins with {cell}.</source>
      <translation>{mark} 下 {cell} 必胜。</translation>
    </message>
    <message>
      <source>It is a draw with best play. {mark} holds it with {cell}.</source>
      <translation>双方都下最佳着法则为和棋。{mark} 下 {cell} 可以守和。</translation>
    </message>
    <message>
      <source>{other} wins, whatever {mark} plays. The best try is {cell}.</source>
      <translation>无论 {mark} 怎么下，{other} 都必胜。最顽强的是 {cell}。</translation>
    </message>
    <message>
      <source>Unproven in the time allowed. The best guess is {cell}.</source>
      <translation>在限定时间内未能证明。估计最好的是 {cell}。</translation>
    </message>
    <message>
      <source>{game}: {x} (X) against {o} (O).</source>
      <translation>{game}：{x}（X）对 {o}（O）。</translation>
    </message>
    <message>
      <source>Type a cell (b2), a row and a column (0 2), help or quit.</source>
      <translation>请输入格子（b2）、行号和列号（0 2）、help（帮助）或 quit（退出）。</translation>
    </message>
    <message>
      <source>There is nothing to undo.</source>
      <translation>没有可以悔的棋。</translation>
    </message>
    <message>
      <source>There is nothing to redo.</source>
      <translation>没有可以重做的棋。</translation>
    </message>
    <message>
      <source>No game is under way.</source>
      <translation>现在没有进行中的对局。</translation>
    </message>
    <message>
      <source>Play the cell in column b, row 2.</source>
      <translation>下在 b 列第 2 行。</translation>
    </message>
    <message>
      <source>Play by row and column, counted from 0 at the top left.</source>
      <translation>按行号和列号落子，从左上角的 0 数起。</translation>
    </message>
    <message>
      <source>Show a good move, and why it is good.</source>
      <translation>给出一手好棋，并说明理由。</translation>
    </message>
    <message>
      <source>Take a move back, or play it again.</source>
      <translation>悔棋，或重下刚悔掉的棋。</translation>
    </message>
    <message>
      <source>Start a new game.</source>
      <translation>开始新对局。</translation>
    </message>
    <message>
      <source>Give up this game.</source>
      <translation>本局认输。</translation>
    </message>
    <message>
      <source>Leave. The game waits for next time.</source>
      <translation>退出。对局会保留到下次。</translation>
    </message>
    <message>
      <source>Type one move at a time.</source>
      <translation>一次只能输入一手棋。</translation>
    </message>
    <message>
      <source>Type new to play again, undo or quit.</source>
      <translation>输入 new 再来一局，undo 悔棋，quit 退出。</translation>
    </message>
    <message>
      <source>{text} is off the board. Rows run from 0 to {rows}, and columns from 0 to {columns}.</source>
      <translation>{text} 在棋盘之外。行号从 0 到 {rows}，列号从 0 到 {columns}。</translation>
    </message>
    <message>
      <source>"{value}" is not a number of seconds.</source>
      <translation>“{value}”不是有效的秒数。</translation>
    </message>
    <message>
      <source>The engine could not be compiled: {cause}</source>
      <translation>引擎编译失败：{cause}</translation>
    </message>
    <message>
      <source>The game is over, so there is no move to search for.</source>
      <translation>对局已结束，没有可搜索的着法。</translation>
    </message>
    <message>
      <source>Something went wrong, but your game is safe. See {file}</source>
      <translation>出了点问题，但你的对局安然无恙。详见 {file}</translation>
    </message>
    <message>
      <source>Something went wrong, but your game is safe: {cause}</source>
      <translation>出了点问题，但你的对局安然无恙：{cause}</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Game</source>
      <translation>棋种</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>对手</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>着法</translation>
    </message>
    <message>
      <source>Two players</source>
      <translation>双人对弈</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>未结束</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>已损坏</translation>
    </message>
    <message>
      <source>Drawn</source>
      <translation>和棋</translation>
    </message>
    <message>
      <source>not counted</source>
      <translation>不计入战绩</translation>
    </message>
    <message>
      <source>{mark} won</source>
      <translation>{mark} 胜</translation>
    </message>
    <message>
      <source>Resigned</source>
      <translation>认输</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>负</translation>
    </message>
    <message>
      <source>Won with help</source>
      <translation>胜（有帮助）</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>胜</translation>
    </message>
    <message>
      <source>Delete this game?</source>
      <translation>删除这局棋吗？</translation>
    </message>
    <message>
      <source>Delete {count} games?</source>
      <translation>删除这 {count} 局棋吗？</translation>
    </message>
    <message>
      <source>This cannot be undone.</source>
      <translation>此操作无法撤销。</translation>
    </message>
    <message>
      <source>Every game that you play is kept here.</source>
      <translation>你下的每一局棋都会保存在这里。</translation>
    </message>
    <message>
      <source>About Tic-tac-toe</source>
      <translation>关于井字棋</translation>
    </message>
    <message>
      <source>Tic-tac-toe {version}</source>
      <translation>井字棋 {version}</translation>
    </message>
    <message>
      <source>Made with Python, Qt and Numba. PyQt6 is under the GNU GPL, version 3.</source>
      <translation>使用 Python、Qt 和 Numba 制作。PyQt6 采用 GNU GPL 第 3 版许可。</translation>
    </message>
    <message>
      <source>The computer</source>
      <translation>电脑</translation>
    </message>
    <message>
      <source>You</source>
      <translation>你</translation>
    </message>
    <message>
      <source>Take turns</source>
      <translation>轮流</translation>
    </message>
    <message>
      <source>At random</source>
      <translation>随机</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>High contrast</source>
      <translation>高对比度</translation>
    </message>
    <message>
      <source>Another size</source>
      <translation>其他大小</translation>
    </message>
    <message>
      <source>Arrows</source>
      <translation>方向键</translation>
    </message>
    <message>
      <source>Move about the board</source>
      <translation>在棋盘上移动</translation>
    </message>
    <message>
      <source>Enter, Space</source>
      <translation>回车、空格</translation>
    </message>
    <message>
      <source>Play the cell in the ring</source>
      <translation>在选框所在的格子落子</translation>
    </message>
    <message>
      <source>Type a cell's name to go there</source>
      <translation>输入格子的名称即可跳到该格</translation>
    </message>
    <message>
      <source>On 3×3, play a cell in reading order</source>
      <translation>在 3×3 棋盘上按阅读顺序落子</translation>
    </message>
    <message>
      <source>Keypad</source>
      <translation>小键盘</translation>
    </message>
    <message>
      <source>On 3×3, play the cell in the same place</source>
      <translation>在 3×3 棋盘上位置相同的格子落子</translation>
    </message>
    <message>
      <source>Go to the next control</source>
      <translation>转到下一个控件</translation>
    </message>
    <message>
      <source>In the search tree: choose, open and close</source>
      <translation>在搜索树中选择、展开和收起</translation>
    </message>
    <message>
      <source>Shift+arrows</source>
      <translation>Shift+方向键</translation>
    </message>
    <message>
      <source>In the search tree: pan</source>
      <translation>平移搜索树</translation>
    </message>
    <message>
      <source>In the search tree: zoom</source>
      <translation>缩放搜索树</translation>
    </message>
    <message>
      <source>Comma, full stop</source>
      <translation>逗号、句号</translation>
    </message>
    <message>
      <source>In the search tree: step back and forward</source>
      <translation>在搜索树中后退或前进一步</translation>
    </message>
    <message>
      <source>{count} won</source>
      <translation>{count} 胜</translation>
    </message>
    <message>
      <source>Winning streak {now}, best {best}</source>
      <translation>当前 {now} 连胜，最高 {best} 连胜</translation>
    </message>
    <message>
      <source>{count} won, {helped} with help</source>
      <translation>{count} 胜，其中 {helped} 局有帮助</translation>
    </message>
    <message>
      <source>{count} drawn</source>
      <translation>{count} 和</translation>
    </message>
    <message>
      <source>{count} lost</source>
      <translation>{count} 负</translation>
    </message>
    <message>
      <source>Finish a game against the computer to see your results here.</source>
      <translation>和电脑下完一局，就能在这里看到战绩。</translation>
    </message>
    <message>
      <source>The settings could not be saved, so they hold for this run only.</source>
      <translation>设置无法保存，只在本次运行中有效。</translation>
    </message>
    <message>
      <source>Move {number}: {grade}.</source>
      <translation>第 {number} 手：{grade}。</translation>
    </message>
    <message>
      <source>Stop the review</source>
      <translation>停止复盘</translation>
    </message>
    <message>
      <source>Review the game</source>
      <translation>复盘</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Values are for {mark}, and count {mark}'s own moves.</source>
      <translation>估值站在 {mark} 一方，只数 {mark} 自己的手数。</translation>
    </message>
    <message>
      <source>{cell}: {value}</source>
      <translation>{cell}：{value}</translation>
    </message>
    <message>
      <source>Next mistake</source>
      <translation>下一处失误</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再试一次</translation>
    </message>
    <message>
      <source>Dotted values are estimates from −1 to +1, at depth {depth}.</source>
      <translation>虚线框内是 −1 到 +1 之间的估计值，搜索深度为 {depth}。</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开局</translation>
    </message>
    <message>
      <source>{mark} is winning</source>
      <translation>{mark} 占优</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>正在搜索…</translation>
    </message>
    <message>
      <source>The tree appears when it is a person's turn to move.</source>
      <translation>轮到人落子时，才会显示搜索树。</translation>
    </message>
    <message>
      <source>{nodes:,} without it</source>
      <translation>不用则为 {nodes:,}</translation>
    </message>
    <message>
      <source>{nodes:,} with it</source>
      <translation>使用则为 {nodes:,}</translation>
    </message>
    <message>
      <source>for {mark} {value}</source>
      <translation>{mark} 方 {value}</translation>
    </message>
    <message>
      <source>This position</source>
      <translation>当前局面</translation>
    </message>
    <message>
      <source>cut</source>
      <translation>已剪枝</translation>
    </message>
    <message>
      <source>never searched</source>
      <translation>未搜索</translation>
    </message>
    <message>
      <source>Mistake {number} of {total}: {mark} played {cell} here. Find a better move.</source>
      <translation>第 {number} 处失误（共 {total} 处）：{mark} 在这里下了 {cell}。请找出更好的一手。</translation>
    </message>
    <message>
      <source>Checking your move…</source>
      <translation>正在检查你的着法…</translation>
    </message>
    <message>
      <source>Well done!</source>
      <translation>下得好！</translation>
    </message>
    <message>
      <source>Try another move.</source>
      <translation>换一手试试。</translation>
    </message>
    <message>
      <source>drawn</source>
      <translation>和棋</translation>
    </message>
    <message>
      <source>winner</source>
      <translation>胜者</translation>
    </message>
    <message>
      <source>to move</source>
      <translation>该下了</translation>
    </message>
    <message>
      <source>Computer</source>
      <translation>电脑</translation>
    </message>
    <message>
      <source>This position is from the search tree.</source>
      <translation>这是搜索树中的局面。</translation>
    </message>
    <message>
      <source>Looking for a hint…</source>
      <translation>正在寻找提示…</translation>
    </message>
    <message>
      <source>The computer could not move. Choose Move now to let it try again.</source>
      <translation>电脑没能落子。选择“立即落子”让它再试一次。</translation>
    </message>
    <message>
      <source>The game is over.</source>
      <translation>对局已结束。</translation>
    </message>
    <message>
      <source>Depth {depth}.</source>
      <translation>深度 {depth}。</translation>
    </message>
    <message>
      <source>Open a game</source>
      <translation>打开棋谱</translation>
    </message>
    <message>
      <source>Save the game</source>
      <translation>保存棋谱</translation>
    </message>
    <message>
      <source>Saved games</source>
      <translation>棋谱</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>Saved as {file}.</source>
      <translation>已保存为 {file}。</translation>
    </message>
    <message>
      <source>Open one file at a time.</source>
      <translation>一次只能打开一个文件。</translation>
    </message>
    <message>
      <source>Game text</source>
      <translation>文本棋谱</translation>
    </message>
    <message>
      <source>{file} is not an ordinary file.</source>
      <translation>{file} 不是普通文件。</translation>
    </message>
    <message>
      <source>No files yet</source>
      <translation>还没有文件</translation>
    </message>
    <message>
      <source>Cannot paste: {cause}</source>
      <translation>无法粘贴：{cause}</translation>
    </message>
    <message>
      <source>{game} – Tic-tac-toe</source>
      <translation>{game} – 井字棋</translation>
    </message>
    <message>
      <source>There is no level "{name}". Choose from {names}.</source>
      <translation>没有“{name}”这个难度。可选：{names}。</translation>
    </message>
    <message>
      <source>The game ended at move {number}.</source>
      <translation>对局已在第 {number} 手结束。</translation>
    </message>
    <message>
      <source>{cell} wins now.</source>
      <translation>下 {cell} 立即获胜。</translation>
    </message>
    <message>
      <source>{cell} makes two threats at once, and {them} can block only one.</source>
      <translation>下 {cell} 同时形成两个威胁，{them} 只能挡住一个。</translation>
    </message>
    <message>
      <source>{cell} blocks a line that {them} is about to finish.</source>
      <translation>下 {cell} 挡住 {them} 即将连成的线。</translation>
    </message>
    <message>
      <source>{cell} blocks a line, but {them} can still force a win.</source>
      <translation>下 {cell} 能挡住一条线，但 {them} 仍然必胜。</translation>
    </message>
    <message>
      <source>{cell} stops a fork: {them} was about to make two threats at once.</source>
      <translation>下 {cell} 阻止双杀：{them} 正要同时形成两个威胁。</translation>
    </message>
    <message>
      <source>{cell} makes a threat, so {them} must block instead of forking.</source>
      <translation>下 {cell} 形成威胁，{them} 只能去挡，来不及做双杀。</translation>
    </message>
    <message>
      <source>{cell} is the only move that holds the draw.</source>
      <translation>只有下 {cell} 才能守和。</translation>
    </message>
    <message>
      <source>{cell} wins {board}.</source>
      <translation>下 {cell} 赢得{board}。</translation>
    </message>
    <message>
      <source>{cell} blocks a line of {them}'s in {board}.</source>
      <translation>下 {cell} 挡住 {them} 在{board}里的一条线。</translation>
    </message>
    <message>
      <source>Every move but {cell} loses by force.</source>
      <translation>除了 {cell}，其他着法都必败。</translation>
    </message>
    <message>
      <source>{cell} stays clear of the lines that would lose.</source>
      <translation>下 {cell} 避开了会输棋的连线。</translation>
    </message>
    <message>
      <source>{cell} threatens to finish a line.</source>
      <translation>下 {cell} 之后，再下一手就能连成线。</translation>
    </message>
    <message>
      <source>{cell} prepares a fork: two threats at once on the next move.</source>
      <translation>下 {cell} 准备双杀：下一手可以同时形成两个威胁。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}, which {them} cannot win in one move.</source>
      <translation>下 {cell} 把 {them} 送到{board}，{them} 无法一手赢下那里。</translation>
    </message>
    <message>
      <source>{cell} leads to a draw if both sides play their best.</source>
      <translation>下 {cell} 之后，双方都下最佳着法则为和棋。</translation>
    </message>
    <message>
      <source>{them} can force a win, and {cell} puts it off as long as any move found.</source>
      <translation>{them} 已经必胜；在找到的着法中，{cell} 能坚持得最久。</translation>
    </message>
    <message>
      <source>{cell} looks best to the search, but that is an estimate, not a proof.</source>
      <translation>搜索认为 {cell} 最好，但这只是估计，不是证明。</translation>
    </message>
    <message>
      <source>unproven, estimate {score}</source>
      <translation>未证明，估计值 {score}</translation>
    </message>
    <message>
      <source>{cell} forces a win in at most {moves} moves.</source>
      <translation>下 {cell} 最多 {moves} 手必胜。</translation>
    </message>
    <message>
      <source>Better: {cells}.</source>
      <translation>更好的是：{cells}。</translation>
    </message>
    <message>
      <source>{cell} is clearly worse than the best, by the estimate.</source>
      <translation>据估计，{cell} 明显不如最佳着法。</translation>
    </message>
    <message>
      <source>It allows {mark} to play {cell}.</source>
      <translation>这让 {mark} 有机会下 {cell}。</translation>
    </message>
    <message>
      <source>The game turned at move {number}.</source>
      <translation>转折点在第 {number} 手。</translation>
    </message>
    <message>
      <source>draw</source>
      <translation>和</translation>
    </message>
    <message>
      <source>After {cell}, every move that {them} has loses.</source>
      <translation>下 {cell} 之后，{them} 怎么下都会输。</translation>
    </message>
    <message>
      <source>{cell} forces a win in {moves} moves.</source>
      <translation>下 {cell} 可在 {moves} 手内必胜。</translation>
    </message>
    <message>
      <source>{cell} turns a win into a draw.</source>
      <translation>{cell} 把胜局下成了和局。</translation>
    </message>
    <message>
      <source>{cell} leaves a proven win for a line with no proof.</source>
      <translation>{cell} 放弃了已证明的胜法，走入未经证明的变化。</translation>
    </message>
    <message>
      <source>The review found no mistakes.</source>
      <translation>复盘没有发现失误。</translation>
    </message>
    <message>
      <source>win in {moves}</source>
      <translation>{moves} 手胜</translation>
    </message>
    <message>
      <source>win within {moves}</source>
      <translation>{moves} 手内胜</translation>
    </message>
    <message>
      <source>loss in {moves}</source>
      <translation>{moves} 手负</translation>
    </message>
    <message>
      <source>loss within {moves}</source>
      <translation>{moves} 手内负</translation>
    </message>
    <message>
      <source>best</source>
      <translation>最佳</translation>
    </message>
    <message>
      <source>good</source>
      <translation>不错</translation>
    </message>
    <message>
      <source>mistake</source>
      <translation>失误</translation>
    </message>
    <message>
      <source>blunder</source>
      <translation>败着</translation>
    </message>
    <message>
      <source>The search prefers {cells}.</source>
      <translation>搜索更推荐 {cells}。</translation>
    </message>
    <message>
      <source>{cell} loses by force.</source>
      <translation>下 {cell} 必败。</translation>
    </message>
    <message>
      <source>W{moves}</source>
      <translation>胜{moves}</translation>
    </message>
    <message>
      <source>L{moves}</source>
      <translation>负{moves}</translation>
    </message>
    <message>
      <source>D</source>
      <translation>和</translation>
    </message>
    <message>
      <source>{cell} keeps the win.</source>
      <translation>{cell} 保住了胜势。</translation>
    </message>
    <message>
      <source>{cell} keeps a draw.</source>
      <translation>{cell} 保住了和棋。</translation>
    </message>
    <message>
      <source>{cell} loses, but so does every move.</source>
      <translation>{cell} 会输，但其他着法也一样。</translation>
    </message>
    <message>
      <source>{cell} is close to the best, by the estimate.</source>
      <translation>据估计，{cell} 接近最佳着法。</translation>
    </message>
    <message>
      <source>{cell} turns a win into a loss.</source>
      <translation>{cell} 把胜局下成了败局。</translation>
    </message>
    <message>
      <source>{cell} turns a draw into a loss.</source>
      <translation>{cell} 把和局下成了败局。</translation>
    </message>
    <message>
      <source>Computer ({level})</source>
      <translation>电脑（{level}）</translation>
    </message>
    <message>
      <source>You played {cell}.</source>
      <translation>你下了 {cell}。</translation>
    </message>
    <message>
      <source>Preparing the engine for the big games, just this once: {done:.0%}</source>
      <translation>正在为大棋盘准备引擎，只需这一次：{done:.0%}</translation>
    </message>
    <message>
      <source>Score: {x} (X) {x_wins}, {o} (O) {o_wins}, drawn {draws}.</source>
      <translation>比分：{x}（X）{x_wins}，{o}（O）{o_wins}，和棋 {draws}。</translation>
    </message>
    <message>
      <source>Player 1</source>
      <translation>玩家 1</translation>
    </message>
    <message>
      <source>Player 2</source>
      <translation>玩家 2</translation>
    </message>
    <message>
      <source>empty</source>
      <translation>空</translation>
    </message>
    <message>
      <source>, </source>
      <translation>，</translation>
    </message>
    <message>
      <source>board won by {mark}</source>
      <translation>{mark} 已赢得此棋盘</translation>
    </message>
    <message>
      <source>board closed</source>
      <translation>此棋盘已关闭</translation>
    </message>
    <message>
      <source>not playable now</source>
      <translation>现在不能下</translation>
    </message>
    <message>
      <source>Looking back at move {number} of {total}.</source>
      <translation>正在回看第 {number} 手（共 {total} 手）。</translation>
    </message>
    <message>
      <source>{mark} played {cell}.</source>
      <translation>{mark} 下了 {cell}。</translation>
    </message>
    <message>
      <source>The computer played {cell}.</source>
      <translation>电脑下了 {cell}。</translation>
    </message>
    <message>
      <source>The computer is thinking…</source>
      <translation>电脑正在思考…</translation>
    </message>
    <message>
      <source>Your turn.</source>
      <translation>轮到你了。</translation>
    </message>
    <message>
      <source>Your turn: you are {mark}.</source>
      <translation>轮到你了：你执 {mark}。</translation>
    </message>
    <message>
      <source>It is {mark}'s turn.</source>
      <translation>轮到 {mark} 了。</translation>
    </message>
    <message>
      <source>This move lifts the mark on {cell}.</source>
      <translation>这一手会提走 {cell} 的棋子。</translation>
    </message>
    <message>
      <source>Play in {board}.</source>
      <translation>请下在{board}。</translation>
    </message>
    <message>
      <source>Play in any open board.</source>
      <translation>可以下在任何未关闭的棋盘。</translation>
    </message>
    <message>
      <source>A draw: no moves are left.</source>
      <translation>和棋：已经无处可下。</translation>
    </message>
    <message>
      <source>{mark} wins!</source>
      <translation>{mark} 获胜！</translation>
    </message>
    <message>
      <source>{mark} made a line, and a line loses.</source>
      <translation>{mark} 连成了一条线，连线者输。</translation>
    </message>
    <message>
      <source>{mark} has three boards in a row.</source>
      <translation>{mark} 的三个棋盘连成了一线。</translation>
    </message>
    <message>
      <source>{mark} resigned.</source>
      <translation>{mark} 认输了。</translation>
    </message>
    <message>
      <source>{sentence} {next}</source>
      <translation>{sentence}{next}</translation>
    </message>
    <message>
      <source>Unbeatable</source>
      <translation>不可战胜</translation>
    </message>
    <message>
      <source>Strongest</source>
      <translation>最强</translation>
    </message>
    <message>
      <source>Beginner</source>
      <translation>入门</translation>
    </message>
    <message>
      <source>Easy</source>
      <translation>简单</translation>
    </message>
    <message>
      <source>Medium</source>
      <translation>中等</translation>
    </message>
    <message>
      <source>Hard</source>
      <translation>困难</translation>
    </message>
    <message>
      <source>vanishes next</source>
      <translation>即将消失</translation>
    </message>
    <message>
      <source>Looking back at the start of the game.</source>
      <translation>正在回看开局。</translation>
    </message>
    <message>
      <source>A draw: the same position came three times.</source>
      <translation>和棋：同一局面出现了三次。</translation>
    </message>
    <message>
      <source>The computer wins.</source>
      <translation>电脑获胜。</translation>
    </message>
    <message>
      <source>You win!</source>
      <translation>你赢了！</translation>
    </message>
    <message>
      <source>The replies to {cell} are done: value {value} for {mark}.</source>
      <translation>对 {cell} 的应手已搜索完：{mark} 方的值 {value}。</translation>
    </message>
    <message>
      <source>Cut {cells}: {mark} is already sure of the value {score} here, which reaches β = {beta}, so {other} has no reason to allow this position.</source>
      <translation>剪掉 {cells}：{mark} 在这里已能确保的值是 {score}，达到了 β = {beta}，所以 {other} 没有理由让这个局面出现。</translation>
    </message>
    <message>
      <source>{nodes:,} positions. The whole tree is too big or endless, so this stops at depth {depth} and guesses.</source>
      <translation>共 {nodes:,} 个局面。整棵树太大或没有尽头，所以只搜到深度 {depth}，再往后靠估计。</translation>
    </message>
    <message>
      <source>{other} tries {cell}, which ends the game: value {value} for {mark}.</source>
      <translation>{other} 试下 {cell}，对局就此结束：{mark} 方的值 {value}。</translation>
    </message>
    <message>
      <source>{other} tries {cell}, at the depth limit, so the value is a guess: {value} for {mark}.</source>
      <translation>{other} 试下 {cell}，已到深度上限，只能估计：{mark} 方的值 {value}。</translation>
    </message>
    <message>
      <source>{other} tries {cell}, and the table knows this position: value {value} for {mark}.</source>
      <translation>{other} 试下 {cell}，置换表里已有这个局面：{mark} 方的值 {value}。</translation>
    </message>
    <message>
      <source>The search starts with {mark} to move, and nothing known: α = −∞, β = +∞.</source>
      <translation>搜索开始，轮到 {mark}，目前一无所知：α = −∞，β = +∞。</translation>
    </message>
    <message>
      <source>{other} tries {cell}, and {mark} looks for a reply between α = {alpha} and β = {beta}.</source>
      <translation>{other} 试下 {cell}，{mark} 在 α = {alpha} 与 β = {beta} 之间寻找应手。</translation>
    </message>
    <message>
      <source>The search ends: {mark} should play {cell}, with value {value}.</source>
      <translation>搜索结束：{mark} 应该下 {cell}，值 {value}。</translation>
    </message>
    <message>
      <source>{nodes:,} positions, searched to the end of the game.</source>
      <translation>共 {nodes:,} 个局面，一直搜索到终局。</translation>
    </message>
    <message>
      <source>win@{number}</source>
      <translation>胜@{number}</translation>
    </message>
    <message>
      <source>loss@{number}</source>
      <translation>负@{number}</translation>
    </message>
    <message>
      <source>Games are not being saved. {cause}</source>
      <translation>对局无法保存。{cause}</translation>
    </message>
    <message>
      <source>The library of games was damaged. It is kept as {file}, and a new one has begun.</source>
      <translation>棋谱库已损坏。原文件保留为 {file}，并已新建棋谱库。</translation>
    </message>
    <message>
      <source>The library {file} is from a newer version, and was left untouched.</source>
      <translation>棋谱库 {file} 来自更新的版本，未作任何改动。</translation>
    </message>
    <message>
      <source>The library {file} cannot be used: {cause}.</source>
      <translation>无法使用棋谱库 {file}：{cause}。</translation>
    </message>
    <message>
      <source>The system says: {message}.</source>
      <translation>系统提示：{message}。</translation>
    </message>
    <message>
      <source>There is no such file or folder.</source>
      <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
      <source>Permission is denied.</source>
      <translation>没有权限。</translation>
    </message>
    <message>
      <source>SGF has no place for these tags: {tags}.</source>
      <translation>SGF 无法保存这些标签：{tags}。</translation>
    </message>
    <message>
      <source>standard input</source>
      <translation>标准输入</translation>
    </message>
    <message>
      <source>Cannot open {file}: {cause}</source>
      <translation>无法打开 {file}：{cause}</translation>
    </message>
    <message>
      <source>Cannot save {file}: {cause}</source>
      <translation>无法保存 {file}：{cause}</translation>
    </message>
    <message>
      <source>It is a folder, so there is no game in it.</source>
      <translation>这是文件夹，里面没有棋谱。</translation>
    </message>
    <message>
      <source>A second game starts here. Keep one game to a file.</source>
      <translation>第二局棋从这里开始。每个文件请只保存一局。</translation>
    </message>
    <message>
      <source>The tag {name} is given twice. The first is kept.</source>
      <translation>标签 {name} 出现了两次，只保留第一个。</translation>
    </message>
    <message>
      <source>{text} is not a tag. A tag looks like [Game "classic"].</source>
      <translation>{text} 不是标签。标签的写法如 [Game "classic"]。</translation>
    </message>
    <message>
      <source>That game is no longer in the library.</source>
      <translation>这局棋已不在棋谱库中。</translation>
    </message>
    <message>
      <source>Game {number} of the library is damaged and cannot be opened.</source>
      <translation>棋谱库中的第 {number} 局已损坏，无法打开。</translation>
    </message>
    <message>
      <source>Expected one move a line, as x,y, with no other line between moves.</source>
      <translation>每行应为一手棋，写作 x,y，着法之间不能夹有其他内容。</translation>
    </message>
    <message>
      <source>It was played under the rules "{name}". Here any five or more in a row win.</source>
      <translation>这局棋采用的是“{name}”规则。这里五子或更多连成一线都算赢。</translation>
    </message>
    <message>
      <source>Line {line}: {cause}</source>
      <translation>第 {line} 行：{cause}</translation>
    </message>
    <message>
      <source>Line {line}, move {number} ({move}): {cause}</source>
      <translation>第 {line} 行，第 {number} 手（{move}）：{cause}</translation>
    </message>
    <message>
      <source>There is no game in it.</source>
      <translation>里面没有棋谱。</translation>
    </message>
    <message>
      <source>It is larger than 1 MB, which is too large for a game.</source>
      <translation>超过了 1 MB，对棋谱来说太大了。</translation>
    </message>
    <message>
      <source>The stated result is "{stated}", but the board says "{result}". The board decides.</source>
      <translation>写明的结果是“{stated}”，但盘面结果是“{result}”。以盘面为准。</translation>
    </message>
    <message>
      <source>The stated result is "{stated}", but the game on the board is not finished.</source>
      <translation>写明的结果是“{stated}”，但盘面上的对局尚未结束。</translation>
    </message>
    <message>
      <source>A game may have at most 2,000 moves.</source>
      <translation>一局棋最多只能有 2,000 手。</translation>
    </message>
    <message>
      <source>{cause} Name the game with --game, or a first line like [Game "gomoku"].</source>
      <translation>{cause}请用 --game 指定棋种，或在第一行写上 [Game "gomoku"] 之类的标签。</translation>
    </message>
    <message>
      <source>The SGF is damaged or cut short here.</source>
      <translation>SGF 在这里损坏或中断了。</translation>
    </message>
    <message>
      <source>"{size}" is not a board size.</source>
      <translation>“{size}”不是棋盘大小。</translation>
    </message>
    <message>
      <source>GM[{kind}] is not five in a row.</source>
      <translation>GM[{kind}] 不是五子棋。</translation>
    </message>
    <message>
      <source>It has set-up stones that cannot be played as moves from an empty board.</source>
      <translation>其中的预设棋子无法从空棋盘按顺序下出。</translation>
    </message>
    <message>
      <source>Its set-up stones were played as opening moves.</source>
      <translation>其中的预设棋子已作为开局着法下出。</translation>
    </message>
    <message>
      <source>SGF holds only games of five in a row. Save this one as .ttt.</source>
      <translation>SGF 只能保存五子棋。请把这局棋保存为 .ttt。</translation>
    </message>
    <message>
      <source>Its comments and markings were left out.</source>
      <translation>其中的注释和标记已略去。</translation>
    </message>
    <message>
      <source>It has variations. Only the main line was read.</source>
      <translation>其中含有变化图，只读取了主线。</translation>
    </message>
    <message>
      <source>It holds several games. Only the first was read.</source>
      <translation>其中含有多局棋，只读取了第一局。</translation>
    </message>
    <message>
      <source>Its passes were left out.</source>
      <translation>其中的停着已略去。</translation>
    </message>
    <message>
      <source>This is a game of Go, not five in a row.</source>
      <translation>这是围棋棋谱，不是五子棋。</translation>
    </message>
    <message>
      <source>It is out of turn. Black moves first here, and nobody may pass.</source>
      <translation>落子顺序不对。这里黑方先手，而且不能停着。</translation>
    </message>
    <message>
      <source>The variations are nested more than 1,000 deep.</source>
      <translation>变化图嵌套超过了 1,000 层。</translation>
    </message>
    <message>
      <source>That is not a point in SGF.</source>
      <translation>这不是 SGF 的坐标。</translation>
    </message>
    <message>
      <source>It is the computer's turn here. Choose Play from here.</source>
      <translation>这里轮到电脑下。请选择“从这里续下”。</translation>
    </message>
    <message>
      <source>Wait a moment: it is the computer's turn.</source>
      <translation>请稍等：现在轮到电脑。</translation>
    </message>
    <message>
      <source>{cell} is taken.</source>
      <translation>{cell} 已经有棋子了。</translation>
    </message>
    <message>
      <source>"{word}" is not a cell. A cell is a letter and a number, such as b2.</source>
      <translation>“{word}”不是格子。格子由一个字母和一个数字表示，例如 b2。</translation>
    </message>
    <message>
      <source>{cell} is off the board, which runs from a1 to {last}.</source>
      <translation>{cell} 在棋盘之外，棋盘范围是 a1 到 {last}。</translation>
    </message>
    <message>
      <source>{width}×{height}, {length} in a row</source>
      <translation>{width}×{height}，{length} 子连线</translation>
    </message>
    <message>
      <source>Make a line of {length} on a {width}×{height} board.</source>
      <translation>在 {width}×{height} 的棋盘上把 {length} 子连成一线。</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>三子棋</translation>
    </message>
    <message>
      <source>Three in a row wins.</source>
      <translation>三子连成一线就赢。</translation>
    </message>
    <message>
      <source>Gomoku</source>
      <translation>五子棋</translation>
    </message>
    <message>
      <source>Five in a row wins, on a big board.</source>
      <translation>在大棋盘上，五子连成一线就赢。</translation>
    </message>
    <message>
      <source>Take turns to mark an empty cell. X goes first.</source>
      <translation>双方轮流在空格落子，X 先手。</translation>
    </message>
    <message>
      <source>The first line of {length} or more wins: across, down or diagonal.</source>
      <translation>先把 {length} 子或更多连成一线的一方获胜，横、竖、斜都可以。</translation>
    </message>
    <message>
      <source>A full board with no such line is a draw.</source>
      <translation>棋盘下满仍无人连成这样的线，就是和棋。</translation>
    </message>
    <message>
      <source>{name} is impossible: width and height run from 3 to 20.</source>
      <translation>{name} 不成立：宽和高都必须在 3 到 20 之间。</translation>
    </message>
    <message>
      <source>{name} is impossible: K runs from 3 to 8 and must fit the board.</source>
      <translation>{name} 不成立：K 必须在 3 到 8 之间，并且棋盘要放得下。</translation>
    </message>
    <message>
      <source>Misère</source>
      <translation>反井字棋</translation>
    </message>
    <message>
      <source>Three in a row loses.</source>
      <translation>三子连成一线就输。</translation>
    </message>
    <message>
      <source>Whoever makes a line of three loses, so keep your marks apart.</source>
      <translation>谁把三子连成一线谁就输，所以要让自己的棋子分散开。</translation>
    </message>
    <message>
      <source>There is no game "{name}". Choose from {names}, or any WxHkK.</source>
      <translation>没有“{name}”这个棋种。可选：{names}，或任意 WxHkK。</translation>
    </message>
    <message>
      <source>the top left board</source>
      <translation>左上棋盘</translation>
    </message>
    <message>
      <source>the top board</source>
      <translation>上方棋盘</translation>
    </message>
    <message>
      <source>the top right board</source>
      <translation>右上棋盘</translation>
    </message>
    <message>
      <source>the left board</source>
      <translation>左侧棋盘</translation>
    </message>
    <message>
      <source>the centre board</source>
      <translation>中央棋盘</translation>
    </message>
    <message>
      <source>the right board</source>
      <translation>右侧棋盘</translation>
    </message>
    <message>
      <source>the bottom left board</source>
      <translation>左下棋盘</translation>
    </message>
    <message>
      <source>the bottom board</source>
      <translation>下方棋盘</translation>
    </message>
    <message>
      <source>the bottom right board</source>
      <translation>右下棋盘</translation>
    </message>
    <message>
      <source>Ultimate</source>
      <translation>终极井字棋</translation>
    </message>
    <message>
      <source>Win three small boards in a row. Your move picks the board for the reply.</source>
      <translation>赢下连成一线的三个小棋盘。你的落点决定对手下在哪个棋盘。</translation>
    </message>
    <message>
      <source>Three in a row wins a small board. Three small boards in a row win the game.</source>
      <translation>三子连成一线赢得小棋盘；三个小棋盘连成一线赢得整局。</translation>
    </message>
    <message>
      <source>The cell you play sends your opponent to the matching board: play a top left cell, and they must play in the top left board.</source>
      <translation>你落子的格子会把对手送到位置对应的棋盘：你下在左上角的格子，对手就必须下在左上棋盘。</translation>
    </message>
    <message>
      <source>A won or full board is closed. Whoever is sent there may play in any open board.</source>
      <translation>已分胜负或已下满的棋盘会关闭。被送到那里的一方可以下在任何未关闭的棋盘。</translation>
    </message>
    <message>
      <source>A drawn board counts for nobody. With no move left, the game is a draw.</source>
      <translation>下成和棋的棋盘不属于任何一方。无处可下时，整局为和棋。</translation>
    </message>
    <message>
      <source>You must play in {board}, {first} to {last}.</source>
      <translation>你必须下在{board}，即 {first} 到 {last}。</translation>
    </message>
    <message>
      <source>That board is closed. Play in any open board.</source>
      <translation>这个棋盘已关闭。请下在任何未关闭的棋盘。</translation>
    </message>
    <message>
      <source>Vanishing</source>
      <translation>消失井字棋</translation>
    </message>
    <message>
      <source>Three in a row wins, but your fourth mark lifts your oldest.</source>
      <translation>三子连成一线就赢，但你的第四子会提走你最早的一子。</translation>
    </message>
    <message>
      <source>You keep three marks. Your next one lifts the oldest, which is shown faded.</source>
      <translation>你只能保留三子。再落一子就会提走最早的那一子，它以淡色显示。</translation>
    </message>
    <message>
      <source>A faded mark still blocks its cell, but it cannot be part of your line.</source>
      <translation>淡色的棋子仍然占着格子，但不能算进你的连线。</translation>
    </message>
    <message>
      <source>Three in a row wins. The same position for the third time is a draw.</source>
      <translation>三子连成一线就赢。同一局面第三次出现则为和棋。</translation>
    </message>
  </context>
</TS>