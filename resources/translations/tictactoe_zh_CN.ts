<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>CoachPanel</name>
    <message>
      <source>Show values</source>
      <translation>显示估值</translation>
    </message>
    <message>
      <source>Expected line</source>
      <translation>预期变化</translation>
    </message>
    <message>
      <source>Review</source>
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
      <source>Try again</source>
      <translation>再试一次</translation>
    </message>
    <message>
      <source>Turning point</source>
      <translation>转折点</translation>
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
      <source>&amp;Rules</source>
      <translation>规则(&amp;R)</translation>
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
      <source>Game</source>
      <translation>棋种</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名字</translation>
    </message>
    <message>
      <source>The last position</source>
      <translation>最后的局面</translation>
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
      <source>&amp;Go to</source>
      <translation>跳到(&amp;G)</translation>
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
    <message>
      <source>&amp;Analyse</source>
      <translation>分析(&amp;A)</translation>
    </message>
    <message>
      <source>Set &amp;up a position</source>
      <translation>摆棋(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;First move</source>
      <translation>开局(&amp;F)</translation>
    </message>
    <message>
      <source>La&amp;st move</source>
      <translation>最后一步(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Previous variation</source>
      <translation>上一个变化(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Next variation</source>
      <translation>下一个变化(&amp;N)</translation>
    </message>
    <message>
      <source>Make it the &amp;main line</source>
      <translation>设为主线(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Delete the variation from here</source>
      <translation>从这里删除变化(&amp;D)</translation>
    </message>
    <message>
      <source>Move n&amp;umbers</source>
      <translation>显示手数(&amp;U)</translation>
    </message>
    <message>
      <source>Pau&amp;se</source>
      <translation>暂停(&amp;S)</translation>
    </message>
  </context>
  <context>
    <name>MovesPanel</name>
    <message>
      <source>Moves</source>
      <translation>着法</translation>
    </message>
    <message>
      <source>Comment</source>
      <translation>注释</translation>
    </message>
    <message>
      <source>Write a comment on this move</source>
      <translation>为这一步写注释</translation>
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
    <name>SearchOptions</name>
    <message>
      <source>Depth</source>
      <translation>深度</translation>
    </message>
    <message>
      <source>How many plies to look ahead</source>
      <translation>向前看多少步</translation>
    </message>
    <message>
      <source>Auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>Evaluation</source>
      <translation>评估函数</translation>
    </message>
    <message>
      <source>How a position at the depth limit is estimated</source>
      <translation>如何估计深度上限处的局面</translation>
    </message>
    <message>
      <source>Pruning</source>
      <translation>剪枝</translation>
    </message>
    <message>
      <source>Alpha-beta skips the moves that cannot change the answer.</source>
      <translation>α-β 剪枝会跳过不可能改变结果的着法。</translation>
    </message>
    <message>
      <source>Move ordering</source>
      <translation>着法排序</translation>
    </message>
    <message>
      <source>Wins and blocks are tried first, so that more can be cut.</source>
      <translation>先试取胜和防守的着法，这样能剪掉更多。</translation>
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
      <source>Symmetry</source>
      <translation>对称</translation>
    </message>
    <message>
      <source>Of moves that mirror each other, only one is searched.</source>
      <translation>互相对称的着法只搜索其中一个。</translation>
    </message>
    <message>
      <source>Negamax</source>
      <translation>负极大值</translation>
    </message>
    <message>
      <source>The same search as the source has it: every value is for the side to move.</source>
      <translation>同一次搜索，按源代码的写法显示：每个值都站在行棋方一边。</translation>
    </message>
  </context>
  <context>
    <name>SearchPanel</name>
    <message>
      <source>The search tree</source>
      <translation>搜索树</translation>
    </message>
    <message>
      <source>First step</source>
      <translation>第一步</translation>
    </message>
    <message>
      <source>First step (Home)</source>
      <translation>第一步（Home）</translation>
    </message>
    <message>
      <source>Previous step</source>
      <translation>上一步</translation>
    </message>
    <message>
      <source>Previous step (,)</source>
      <translation>上一步（,）</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <source>Play or pause the search (Space)</source>
      <translation>播放或暂停搜索（空格）</translation>
    </message>
    <message>
      <source>Next step</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Next step (.)</source>
      <translation>下一步（.）</translation>
    </message>
    <message>
      <source>Next cut</source>
      <translation>下一次剪枝</translation>
    </message>
    <message>
      <source>Next cut (C)</source>
      <translation>下一次剪枝（C）</translation>
    </message>
    <message>
      <source>Step of the search</source>
      <translation>搜索步骤</translation>
    </message>
    <message>
      <source>Search options</source>
      <translation>搜索选项</translation>
    </message>
    <message>
      <source>Expand all</source>
      <translation>全部展开</translation>
    </message>
    <message>
      <source>Expand all (E)</source>
      <translation>全部展开（E）</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>适应窗口</translation>
    </message>
    <message>
      <source>Fit (0)</source>
      <translation>适应窗口（0）</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>Zoom out (−)</source>
      <translation>缩小（−）</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom in (+)</source>
      <translation>放大（+）</translation>
    </message>
    <message>
      <source>Save as a picture…</source>
      <translation>保存为图片…</translation>
    </message>
  </context>
  <context>
    <name>SetUpBar</name>
    <message>
      <source>Erase</source>
      <translation>擦除</translation>
    </message>
    <message>
      <source>Erase (also Delete, or a right click)</source>
      <translation>擦除（也可按 Delete 或点右键）</translation>
    </message>
    <message>
      <source>Clear the board</source>
      <translation>清空棋盘</translation>
    </message>
    <message>
      <source>Who moves</source>
      <translation>轮到谁走</translation>
    </message>
    <message>
      <source>Where the next move must be</source>
      <translation>下一步必须下在哪里</translation>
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
      <source>Begin from a fair &amp;opening</source>
      <translation>从均势开局开始(&amp;O)</translation>
    </message>
    <message>
      <source>A few random moves that leave both sides a game</source>
      <translation>随机走几步，让双方都有得下</translation>
    </message>
    <message>
      <source>&amp;Appearance</source>
      <translation>外观(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Board</source>
      <translation>棋盘(&amp;B)</translation>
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
    <message>
      <source>What the bots have printed</source>
      <translation>机器人输出的内容</translation>
    </message>
    <message>
      <source>Bot</source>
      <translation>机器人</translation>
    </message>
  </context>
  <context>
    <name>StatusLine</name>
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
      <source>Saved as {file}.</source>
      <translation>已保存为 {file}。</translation>
    </message>
    <message>
      <source>A picture holds only the final position, with its move numbers.</source>
      <translation>图片只保存最后的局面及其手数。</translation>
    </message>
    <message>
      <source>Cannot save {file}: {cause}</source>
      <translation>无法保存 {file}：{cause}</translation>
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
      <source>{a} against {b} at {game}: {wins} won, {draws} drawn, {losses} lost.</source>
      <translation>{a} 对 {b}（{game}）：{wins} 胜，{draws} 和，{losses} 负。</translation>
    </message>
    <message>
      <source>Score {score:.1%}, with a 95% confidence interval of {low:.1%} to {high:.1%}.</source>
      <translation>得分率 {score:.1%}，95% 置信区间为 {low:.1%} 至 {high:.1%}。</translation>
    </message>
    <message>
      <source>Game {number} is forfeited. {cause}</source>
      <translation>第 {number} 局判负。{cause}</translation>
    </message>
    <message>
      <source>Stopped after game {number} of {games}.</source>
      <translation>共 {games} 局，在第 {number} 局后停止。</translation>
    </message>
    <message>
      <source>{name} is the stronger.</source>
      <translation>{name} 更强。</translation>
    </message>
    <message>
      <source>These games do not show which is the stronger.</source>
      <translation>这些对局还不足以说明哪一方更强。</translation>
    </message>
    <message>
      <source>Games forfeited: {count}. {cause}</source>
      <translation>{count} 局判负。{cause}</translation>
    </message>
    <message>
      <source>Games forfeited for other causes: {count}.</source>
      <translation>另有 {count} 局因其他原因判负。</translation>
    </message>
    <message>
      <source>Only {count} of the games differ. For more variety, give --openings.</source>
      <translation>其中只有 {count} 种不同的对局。想要更多变化，请使用 --openings。</translation>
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
      <source>Let a paused game go on.</source>
      <translation>继续暂停的对局。</translation>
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
      <source>The game is paused. Type go to let it go on.</source>
      <translation>对局已暂停。输入 go 继续。</translation>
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
      <source>--step chooses what is drawn, so it needs --out.</source>
      <translation>--step 决定画出哪一步，所以需要同时给出 --out。</translation>
    </message>
    <message>
      <source>The steps of this search run from 0 to {last}.</source>
      <translation>这次搜索的步骤是从 0 到 {last}。</translation>
    </message>
    <message>
      <source>Drawing needs Qt, which cannot be loaded: {cause}</source>
      <translation>画图需要 Qt，但无法加载：{cause}</translation>
    </message>
    <message>
      <source>{key}.</source>
      <translation>{key}。</translation>
    </message>
    <message>
      <source>The tree is too big: at depth {depth} it has over {limit:,} positions. Depth {smaller} fits.</source>
      <translation>搜索树太大：深度 {depth} 时超过 {limit:,} 个局面。深度 {smaller} 可以容纳。</translation>
    </message>
    <message>
      <source>The game is over, so there is no move to search for.</source>
      <translation>对局已结束，没有可搜索的着法。</translation>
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
      <source>Something went wrong, but your game is safe. See {file}</source>
      <translation>出了点问题，但你的对局安然无恙。详见 {file}</translation>
    </message>
    <message>
      <source>Something went wrong, but your game is safe: {cause}</source>
      <translation>出了点问题，但你的对局安然无恙：{cause}</translation>
    </message>
    <message>
      <source>The settings could not be saved, so they hold for this run only.</source>
      <translation>设置无法保存，只在本次运行中有效。</translation>
    </message>
    <message>
      <source>Open a game</source>
      <translation>打开棋谱</translation>
    </message>
    <message>
      <source>Game text</source>
      <translation>文本棋谱</translation>
    </message>
    <message>
      <source>Save the game</source>
      <translation>保存棋谱</translation>
    </message>
    <message>
      <source>The game is not named, and several fit. Which is it?</source>
      <translation>棋谱没有写明棋种，有几种都符合。是哪一种？</translation>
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
      <source>Open one file at a time.</source>
      <translation>一次只能打开一个文件。</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>{file} is not an ordinary file.</source>
      <translation>{file} 不是普通文件。</translation>
    </message>
    <message>
      <source>A picture holds only the board, and cannot be opened as a game.</source>
      <translation>图片只有棋盘，不能作为对局打开。</translation>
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
      <source>on time</source>
      <translation>超时</translation>
    </message>
    <message>
      <source>by forfeit</source>
      <translation>判负</translation>
    </message>
    <message>
      <source>by agreement</source>
      <translation>双方同意</translation>
    </message>
    <message>
      <source>by a foul</source>
      <translation>禁手</translation>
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
      <source>X or Black</source>
      <translation>X 或黑方</translation>
    </message>
    <message>
      <source>O or White</source>
      <translation>O 或白方</translation>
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
      <source>All games</source>
      <translation>所有棋种</translation>
    </message>
    <message>
      <source>Every game that you play is kept here.</source>
      <translation>你下的每一局棋都会保存在这里。</translation>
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
      <source>Any result</source>
      <translation>所有结果</translation>
    </message>
    <message>
      <source>No game fits these filters.</source>
      <translation>没有符合筛选条件的对局。</translation>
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
      <source>Other rules: {games}.</source>
      <translation>其他规则：{games}。</translation>
    </message>
    <message>
      <source>A person</source>
      <translation>真人</translation>
    </message>
    <message>
      <source>Choose a bot…</source>
      <translation>选择机器人…</translation>
    </message>
    <message>
      <source>New bot…</source>
      <translation>新建机器人…</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名字</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>谁在下棋？</translation>
    </message>
    <message>
      <source>Choose a bot</source>
      <translation>选择机器人</translation>
    </message>
    <message>
      <source>Let {file} play?</source>
      <translation>让 {file} 来下吗？</translation>
    </message>
    <message>
      <source>A bot is a program, and runs with your rights. Choose only files that you trust.</source>
      <translation>机器人是程序，会以你的权限运行。请只选择你信任的文件。</translation>
    </message>
    <message>
      <source>New bot</source>
      <translation>新建机器人</translation>
    </message>
    <message>
      <source>Your bot is {file}. Edit it, and the next game uses your changes. It runs with your rights, like any program.</source>
      <translation>你的机器人是 {file}。修改后，下一局就会生效。它和其他程序一样以你的权限运行。</translation>
    </message>
    <message>
      <source>Change the name…</source>
      <translation>改名字…</translation>
    </message>
    <message>
      <source>Bots</source>
      <translation>机器人</translation>
    </message>
    <message>
      <source>Open its folder</source>
      <translation>打开所在文件夹</translation>
    </message>
    <message>
      <source>The bot is {file}.</source>
      <translation>机器人是 {file}。</translation>
    </message>
    <message>
      <source>Python bots</source>
      <translation>Python 机器人</translation>
    </message>
    <message>
      <source>Gomocup programs</source>
      <translation>Gomocup 程序</translation>
    </message>
    <message>
      <source>Take turns to start</source>
      <translation>轮流先手</translation>
    </message>
    <message>
      <source>The computer</source>
      <translation>电脑</translation>
    </message>
    <message>
      <source>Two players</source>
      <translation>双人对弈</translation>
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
      <source>Stones at Gomoku</source>
      <translation>五子棋用黑白子</translation>
    </message>
    <message>
      <source>X and O</source>
      <translation>X 和 O</translation>
    </message>
    <message>
      <source>Stones</source>
      <translation>黑白子</translation>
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
      <source>While setting up: place or erase a mark</source>
      <translation>摆棋时：放置或擦除棋子</translation>
    </message>
    <message>
      <source>In the search tree: choose a card</source>
      <translation>在搜索树中：选择卡片</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>回车</translation>
    </message>
    <message>
      <source>In the search tree: open or close</source>
      <translation>在搜索树中：展开或收起</translation>
    </message>
    <message>
      <source>Space</source>
      <translation>空格</translation>
    </message>
    <message>
      <source>In the search tree: play or pause</source>
      <translation>在搜索树中：播放或暂停</translation>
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
      <source>In the search tree: go to the next cut</source>
      <translation>在搜索树中：跳到下一次剪枝</translation>
    </message>
    <message>
      <source>In the search tree: expand all</source>
      <translation>在搜索树中：全部展开</translation>
    </message>
    <message>
      <source>In the search tree: zoom, and fit</source>
      <translation>在搜索树中：缩放、适合窗口</translation>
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
      <source>At {width}×{height} it is too big for PNG. Save it as SVG.</source>
      <translation>图片有 {width}×{height}，对 PNG 来说太大。请保存为 SVG。</translation>
    </message>
    <message>
      <source>The system says: {message}.</source>
      <translation>系统提示：{message}。</translation>
    </message>
    <message>
      <source>A picture's name must end in .png or .svg.</source>
      <translation>图片的文件名必须以 .png 或 .svg 结尾。</translation>
    </message>
    <message>
      <source>This is a copy, with the new main line. Past games has the game as you played it.</source>
      <translation>这是换了主线的副本。你下的那一局仍在历史对局里。</translation>
    </message>
    <message>
      <source>Expected: {moves} ({value})</source>
      <translation>预计：{moves}（{value}）</translation>
    </message>
    <message>
      <source>Looking back at move {number} of {total}.</source>
      <translation>正在回看第 {number} 手（共 {total} 手）。</translation>
    </message>
    <message>
      <source>Looking back at the start of the game.</source>
      <translation>正在回看开局。</translation>
    </message>
    <message>
      <source>Analysing.</source>
      <translation>分析中。</translation>
    </message>
    <message>
      <source>A variation.</source>
      <translation>变化。</translation>
    </message>
    <message>
      <source>{mark} to move.</source>
      <translation>轮到 {mark} 走。</translation>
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
      <source>The computer could not move. Choose Move now to let it try again.</source>
      <translation>电脑没能落子。选择“立即落子”让它再试一次。</translation>
    </message>
    <message>
      <source>Choosing a fair opening…</source>
      <translation>正在挑选均势开局…</translation>
    </message>
    <message>
      <source>These first moves are a fair opening.</source>
      <translation>前几步是均势开局。</translation>
    </message>
    <message>
      <source>Depth {depth}.</source>
      <translation>深度 {depth}。</translation>
    </message>
    <message>
      <source>Move now</source>
      <translation>立即落子</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>对局已暂停。</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>再来一局</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>复盘</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>The game is over.</source>
      <translation>对局已结束。</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>走一步</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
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
      <source>Next mistake</source>
      <translation>下一处失误</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>This position is from the search tree.</source>
      <translation>这是搜索树中的局面。</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Oldest marks first.</source>
      <translation>先摆最早的棋子。</translation>
    </message>
    <message>
      <source>Set up a position on the board.</source>
      <translation>在棋盘上摆出局面。</translation>
    </message>
    <message>
      <source>Erase a mark to play on.</source>
      <translation>擦掉一个棋子才能继续下。</translation>
    </message>
    <message>
      <source>Play it</source>
      <translation>对弈</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>分析</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>in any open board</source>
      <translation>任一未结束的小棋盘</translation>
    </message>
    <message>
      <source>{mark} (also the key {key})</source>
      <translation>{mark}（也可按 {key} 键）</translation>
    </message>
    <message>
      <source>{mark} to move</source>
      <translation>{mark} 先走</translation>
    </message>
    <message>
      <source>in {board}</source>
      <translation>在{board}</translation>
    </message>
    <message>
      <source>Looking for a hint…</source>
      <translation>正在寻找提示…</translation>
    </message>
    <message>
      <source>Move {number}: {grade}.</source>
      <translation>第 {number} 手：{grade}。</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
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
      <source>Dotted values are estimates from −1 to +1, at depth {depth}.</source>
      <translation>虚线框内是 −1 到 +1 之间的估计值，搜索深度为 {depth}。</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开局</translation>
    </message>
    <message>
      <source>Variation: {move}</source>
      <translation>变化：{move}</translation>
    </message>
    <message>
      <source>undone</source>
      <translation>已悔棋</translation>
    </message>
    <message>
      <source>Write a comment on this move</source>
      <translation>为这一步写注释</translation>
    </message>
    <message>
      <source>Write a comment on the game</source>
      <translation>为这局棋写注释</translation>
    </message>
    <message>
      <source>{mark} is winning</source>
      <translation>{mark} 占优</translation>
    </message>
    <message>
      <source>cut</source>
      <translation>已剪枝</translation>
    </message>
    <message>
      <source>moves</source>
      <translation>步</translation>
    </message>
    <message>
      <source>more</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>Choose a file with evaluate(position). It will run with your rights.</source>
      <translation>选择定义了 evaluate(position) 的文件。它将以你的权限运行。</translation>
    </message>
    <message>
      <source>Your file…</source>
      <translation>你的文件…</translation>
    </message>
    <message>
      <source>Python files</source>
      <translation>Python 文件</translation>
    </message>
    <message>
      <source>to move</source>
      <translation>该下了</translation>
    </message>
    <message>
      <source>Save the tree as a picture</source>
      <translation>把搜索树保存为图片</translation>
    </message>
    <message>
      <source>The tree appears when it is a person's turn to move.</source>
      <translation>轮到人落子时，才会显示搜索树。</translation>
    </message>
    <message>
      <source>Use depth {depth}</source>
      <translation>改用深度 {depth}</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再试一次</translation>
    </message>
    <message>
      <source>The tree is too big to show whole. Choose a smaller depth to see all of it.</source>
      <translation>搜索树太大，无法全部显示。想看到全貌，请选择较小的深度。</translation>
    </message>
    <message>
      <source>SVG drawing</source>
      <translation>SVG 矢量图</translation>
    </message>
    <message>
      <source>PNG image</source>
      <translation>PNG 图片</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>正在搜索…</translation>
    </message>
    <message>
      <source>It would be {counts}.</source>
      <translation>作为对比：{counts}。</translation>
    </message>
    <message>
      <source>Searching… {nodes:,} positions</source>
      <translation>正在搜索…已有 {nodes:,} 个局面</translation>
    </message>
    <message>
      <source>Choose who plays this side</source>
      <translation>选择由谁执这一方</translation>
    </message>
    <message>
      <source>{mark}: {name}</source>
      <translation>{mark}：{name}</translation>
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
      <source>Computer</source>
      <translation>电脑</translation>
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
      <source>Games are not being saved. {cause}</source>
      <translation>对局无法保存。{cause}</translation>
    </message>
    <message>
      <source>The library {file} cannot be used: {cause}.</source>
      <translation>无法使用棋谱库 {file}：{cause}。</translation>
    </message>
    <message>
      <source>The library of games was damaged. It is kept as {file}, and a new one has begun.</source>
      <translation>棋谱库已损坏。原文件保留为 {file}，并已新建棋谱库。</translation>
    </message>
    <message>
      <source>Another program is holding the library of games.</source>
      <translation>另一个程序正占用棋谱库。</translation>
    </message>
    <message>
      <source>The library {file} is from a newer version, and was left untouched.</source>
      <translation>棋谱库 {file} 来自更新的版本，未作任何改动。</translation>
    </message>
    <message>
      <source>Game {number} of the library is damaged and cannot be opened.</source>
      <translation>棋谱库中的第 {number} 局已损坏，无法打开。</translation>
    </message>
    <message>
      <source>That game is no longer in the library.</source>
      <translation>这局棋已不在棋谱库中。</translation>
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
      <source>{cell} makes a four that {them} may not block: the cell is forbidden.</source>
      <translation>{cell} 冲四，而 {them} 不能挡：那里是禁手。</translation>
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
      <source>{mark} played {cell}.</source>
      <translation>{mark} 下了 {cell}。</translation>
    </message>
    <message>
      <source>{mark} wins!</source>
      <translation>{mark} 获胜！</translation>
    </message>
    <message>
      <source>Preparing the engine for the big games, just this once: {done:.0%}</source>
      <translation>正在为大棋盘准备引擎，只需这一次：{done:.0%}</translation>
    </message>
    <message>
      <source>Score: {players}, drawn {draws}.</source>
      <translation>比分：{players}，和棋 {draws}。</translation>
    </message>
    <message>
      <source>You</source>
      <translation>你</translation>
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
      <source>The computer played {cell}.</source>
      <translation>电脑下了 {cell}。</translation>
    </message>
    <message>
      <source>You played {cell}.</source>
      <translation>你下了 {cell}。</translation>
    </message>
    <message>
      <source>The computer is thinking…</source>
      <translation>电脑正在思考…</translation>
    </message>
    <message>
      <source>{mark} is thinking…</source>
      <translation>{mark} 正在思考…</translation>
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
      <source>The computer wins.</source>
      <translation>电脑获胜。</translation>
    </message>
    <message>
      <source>The game was declared a draw.</source>
      <translation>本局判为和棋。</translation>
    </message>
    <message>
      <source>{name} ({mark}) {wins}</source>
      <translation>{name}（{mark}）{wins}</translation>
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
      <source>forbidden</source>
      <translation>禁手</translation>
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
      <source>You win!</source>
      <translation>你赢了！</translation>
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
      <source>A draw: the same position came three times.</source>
      <translation>和棋：同一局面出现了三次。</translation>
    </message>
    <message>
      <source>A draw: no moves are left.</source>
      <translation>和棋：已经无处可下。</translation>
    </message>
    <message>
      <source>A draw, by agreement.</source>
      <translation>双方同意和棋。</translation>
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
      <source>{mark} ran out of time.</source>
      <translation>{mark} 超时。</translation>
    </message>
    <message>
      <source>{mark} forfeited.</source>
      <translation>{mark} 被判负。</translation>
    </message>
    <message>
      <source>{mark} played a forbidden cell.</source>
      <translation>{mark} 下了禁手。</translation>
    </message>
    <message>
      <source>The players agreed on the result.</source>
      <translation>双方商定了结果。</translation>
    </message>
    <message>
      <source>The record gives a result, but no cause.</source>
      <translation>棋谱给出了结果，但没有说明原因。</translation>
    </message>
    <message>
      <source>Open lines</source>
      <translation>开放线</translation>
    </message>
    <message>
      <source>The app's own</source>
      <translation>本程序自带</translation>
    </message>
    <message>
      <source>{nodes:,} positions, with estimates at depth {depth}.</source>
      <translation>共 {nodes:,} 个局面，在深度 {depth} 处取估计值。</translation>
    </message>
    <message>
      <source>{count} {change}</source>
      <translation>{change} {count}</translation>
    </message>
    <message>
      <source>{game}: {method}</source>
      <translation>{game}：{method}</translation>
    </message>
    <message>
      <source>{other} tries {cell}, and hands α = {alpha} and β = {beta} down to {player}.</source>
      <translation>{other} 试下 {cell}，并把 α = {alpha} 和 β = {beta} 向下传给 {player}。</translation>
    </message>
    <message>
      <source>Open lines begun: {mine} by {mark} and {theirs} by {other}, each weighed by its marks.</source>
      <translation>已有棋子的开放线：{mark} {mine} 条，{other} {theirs} 条，每条按棋子数加权。</translation>
    </message>
    <message>
      <source>Cut {cells}, since α ≥ β. {player} can force {score} here, but {other} is already sure of {sure} with {rival}, and so has no reason to come here.</source>
      <translation>α ≥ β，剪掉 {cells}。{player} 在这里能确保 {score}，而 {other} 下 {rival} 已能确保 {sure}，所以没有理由走到这里。</translation>
    </message>
    <message>
      <source>The search ends: {mark} plays {cell}, with the value {value}.</source>
      <translation>搜索结束：{mark} 下 {cell}，值为 {value}。</translation>
    </message>
    <message>
      <source>{player} is to move here, and has {score} so far.</source>
      <translation>这里轮到 {player}，目前最好的值是 {score}。</translation>
    </message>
    <message>
      <source>{nodes:,} positions, searched to the end of the game.</source>
      <translation>共 {nodes:,} 个局面，一直搜索到终局。</translation>
    </message>
    <message>
      <source>over {limit:,}</source>
      <translation>超过 {limit:,}</translation>
    </message>
    <message>
      <source>Negamax</source>
      <translation>负极大值</translation>
    </message>
    <message>
      <source>Minimax</source>
      <translation>极小化极大</translation>
    </message>
    <message>
      <source>{method} with alpha-beta pruning</source>
      <translation>{method}与 α-β 剪枝</translation>
    </message>
    <message>
      <source>Evaluation: {name}.</source>
      <translation>评估函数：{name}。</translation>
    </message>
    <message>
      <source>α = {alpha}, β = {beta}.</source>
      <translation>α = {alpha}，β = {beta}。</translation>
    </message>
    <message>
      <source>The search starts with {mark} to move, and nothing known.</source>
      <translation>搜索开始，轮到 {mark}，目前一无所知。</translation>
    </message>
    <message>
      <source>{other} tries {cell}, which ends the game: {value} for {mark}.</source>
      <translation>{other} 试下 {cell}，对局就此结束：{mark} 的值为 {value}。</translation>
    </message>
    <message>
      <source>{other} tries {cell}, and the table knows this position: {value} for {mark}.</source>
      <translation>{other} 试下 {cell}，置换表里已有这个局面：{mark} 的值为 {value}。</translation>
    </message>
    <message>
      <source>{other} tries {cell}. This is the depth limit, so the value is estimated: {value} for {mark}.</source>
      <translation>{other} 试下 {cell}。已到深度上限，只能估计：{mark} 的值为 {value}。</translation>
    </message>
    <message>
      <source>{other} tries {cell}, and {player} looks for a reply.</source>
      <translation>{other} 试下 {cell}，{player} 开始寻找应手。</translation>
    </message>
    <message>
      <source>{other} tries {cell}. For {player} the bounds swap and change sign: α = {alpha}, β = {beta}.</source>
      <translation>{other} 试下 {cell}。对 {player} 来说，两个界互换并变号：α = {alpha}，β = {beta}。</translation>
    </message>
    <message>
      <source>Open lines: {mine} for {mark}, less {theirs} for {other}.</source>
      <translation>开放线：{mark} 的 {mine} 条，减去 {other} 的 {theirs} 条。</translation>
    </message>
    <message>
      <source>{cell} returns {value} for {player}, which is {turned} for {other}.</source>
      <translation>{cell} 返回 {player} 的值 {value}，对 {other} 来说就是 {turned}。</translation>
    </message>
    <message>
      <source>{cell} returns {value} to {other}.</source>
      <translation>{cell} 把 {value} 返回给 {other}。</translation>
    </message>
    <message>
      <source>That is better for {player}, so α rises to {alpha}.</source>
      <translation>这对 {player} 更好，所以 α 升到 {alpha}。</translation>
    </message>
    <message>
      <source>Now α ≥ β, but no move is left to cut.</source>
      <translation>此时 α ≥ β，但已没有着法可剪。</translation>
    </message>
    <message>
      <source>Cut {cells}, since α ≥ β. {player} can get {score} here, but {other} can hold {player} to {beta} with {rival}, and so has no reason to come here.</source>
      <translation>α ≥ β，剪掉 {cells}。{player} 在这里能得到 {score}，而 {other} 下 {rival} 就能把 {player} 限制在 {beta}，所以没有理由走到这里。</translation>
    </message>
    <message>
      <source>The search ends: {mark} plays {cell}, but loses to best play.</source>
      <translation>搜索结束：{mark} 下 {cell}，但对方应对正确就会输。</translation>
    </message>
    <message>
      <source>The search ends: {mark} plays {cell}, with an estimate of {value}.</source>
      <translation>搜索结束：{mark} 下 {cell}，估计值为 {value}。</translation>
    </message>
    <message>
      <source>win</source>
      <translation>胜</translation>
    </message>
    <message>
      <source>loss</source>
      <translation>负</translation>
    </message>
    <message>
      <source>After {cell}, the best that {player} can get is {score}.</source>
      <translation>下 {cell} 之后，{player} 能得到的最好的值是 {score}。</translation>
    </message>
    <message>
      <source>After {cell} the value is {value}. A bound is enough, since best play does not come this way.</source>
      <translation>下 {cell} 之后的值 {value}。最佳着法不经过这里，所以知道一个界就够了。</translation>
    </message>
    <message>
      <source>Values are for the side to move</source>
      <translation>值站在行棋方一边</translation>
    </message>
    <message>
      <source>Values are for {mark}</source>
      <translation>值站在 {mark} 一边</translation>
    </message>
    <message>
      <source>+1 win, 0 draw, −1 loss</source>
      <translation>+1 胜，0 和，−1 负</translation>
    </message>
    <message>
      <source>Small number: plies from the root to the end</source>
      <translation>下标：从根到终局的步数</translation>
    </message>
    <message>
      <source>Dotted: an estimate</source>
      <translation>点线：估计值</translation>
    </message>
    <message>
      <source>Thick: best play</source>
      <translation>粗线：最佳着法</translation>
    </message>
    <message>
      <source>Thick: being searched</source>
      <translation>粗线：正在搜索</translation>
    </message>
    <message>
      <source>Crossed: never searched</source>
      <translation>划掉：未搜索</translation>
    </message>
    <message>
      <source>↺ from the table</source>
      <translation>↺ 来自置换表</translation>
    </message>
    <message>
      <source>That is better for {player}, so β falls to {beta}.</source>
      <translation>这对 {player} 更好，所以 β 降到 {beta}。</translation>
    </message>
    <message>
      <source>Now α ≥ β.</source>
      <translation>此时 α ≥ β。</translation>
    </message>
    <message>
      <source>The search ends: {mark} plays {cell}, and wins by force.</source>
      <translation>搜索结束：{mark} 下 {cell}，必胜。</translation>
    </message>
    <message>
      <source>without pruning</source>
      <translation>不剪枝</translation>
    </message>
    <message>
      <source>with pruning</source>
      <translation>剪枝</translation>
    </message>
    <message>
      <source>without ordering</source>
      <translation>不排序</translation>
    </message>
    <message>
      <source>with ordering</source>
      <translation>排序</translation>
    </message>
    <message>
      <source>without the table</source>
      <translation>不用置换表</translation>
    </message>
    <message>
      <source>with the table</source>
      <translation>用置换表</translation>
    </message>
    <message>
      <source>without symmetry</source>
      <translation>不用对称</translation>
    </message>
    <message>
      <source>with symmetry</source>
      <translation>用对称</translation>
    </message>
    <message>
      <source>That is {player}'s best here so far.</source>
      <translation>这是 {player} 在这里目前最好的值。</translation>
    </message>
    <message>
      <source>That is no better for {player} than {score}.</source>
      <translation>对 {player} 来说，这并不比 {score} 更好。</translation>
    </message>
    <message>
      <source>Black</source>
      <translation>黑方</translation>
    </message>
    <message>
      <source>White</source>
      <translation>白方</translation>
    </message>
    <message>
      <source>A game can hold {most:,} moves, with its variations.</source>
      <translation>一局棋连同变化最多 {most:,} 步。</translation>
    </message>
    <message>
      <source>The game ended at move {number}.</source>
      <translation>对局已在第 {number} 手结束。</translation>
    </message>
    <message>
      <source>Wait a moment: it is the computer's turn.</source>
      <translation>请稍等：现在轮到电脑。</translation>
    </message>
    <message>
      <source>{name} crashed: {cause}.</source>
      <translation>{name} 崩溃了：{cause}。</translation>
    </message>
    <message>
      <source>{name} exited with status {status}.</source>
      <translation>{name} 已退出，状态码为 {status}。</translation>
    </message>
    <message>
      <source>{cause} It last printed "{words}".</source>
      <translation>{cause}它最后输出的是“{words}”。</translation>
    </message>
    <message>
      <source>{name} flooded its output: over {lines:,} lines or 1 MB for one move.</source>
      <translation>{name} 输出过多：一步棋超过了 {lines:,} 行或 1 MB。</translation>
    </message>
    <message>
      <source>{name} could not be started: {cause}.</source>
      <translation>无法启动 {name}：{cause}。</translation>
    </message>
    <message>
      <source>{name} ran out of time: no move in {seconds:g} s.</source>
      <translation>{name} 超时：{seconds:g} 秒内没有落子。</translation>
    </message>
    <message>
      <source>{name} ran out of time: not ready {seconds:g} s after its start.</source>
      <translation>{name} 超时：启动 {seconds:g} 秒后仍未就绪。</translation>
    </message>
    <message>
      <source>{name} played an illegal move: {cause}</source>
      <translation>{name} 的着法不合规则：{cause}</translation>
    </message>
    <message>
      <source>{name}, line {line}</source>
      <translation>{name} 第 {line} 行</translation>
    </message>
    <message>
      <source>{place}: {error}</source>
      <translation>{place}：{error}</translation>
    </message>
    <message>
      <source>{name}: choose_move returned {value}, not the name of a cell such as "b2".</source>
      <translation>{name}：choose_move 返回了 {value}，而不是 "b2" 这样的格子名称。</translation>
    </message>
    <message>
      <source>{name}: evaluate returned {value}, not a number.</source>
      <translation>{name}：evaluate 返回了 {value}，而不是数字。</translation>
    </message>
    <message>
      <source>{place}: a bot cannot read standard input.</source>
      <translation>{place}：机器人不能读取标准输入。</translation>
    </message>
    <message>
      <source>{place}: the bot exited.</source>
      <translation>{place}：机器人退出了。</translation>
    </message>
    <message>
      <source>{name} is a Gomocup program, so it plays only five in a row, not {game}.</source>
      <translation>{name} 是 Gomocup 程序，只能下五子棋，不能下 {game}。</translation>
    </message>
    <message>
      <source>{name} refused to play.</source>
      <translation>{name} 拒绝对局。</translation>
    </message>
    <message>
      <source>{name} defines neither choose_move(position) nor evaluate(position).</source>
      <translation>{name} 既没有定义 choose_move(position)，也没有定义 evaluate(position)。</translation>
    </message>
    <message>
      <source>{name} does not define evaluate(position).</source>
      <translation>{name} 没有定义 evaluate(position)。</translation>
    </message>
    <message>
      <source>{name}: DEPTH must be a whole number from 1 up, not {value}.</source>
      <translation>{name}：DEPTH 必须是不小于 1 的整数，而不是 {value}。</translation>
    </message>
    <message>
      <source>{name} cannot be read: {cause}.</source>
      <translation>无法读取 {name}：{cause}。</translation>
    </message>
    <message>
      <source>It is too large for a list of openings.</source>
      <translation>文件太大，不像是开局列表。</translation>
    </message>
    <message>
      <source>There is no opening in it.</source>
      <translation>其中没有开局。</translation>
    </message>
    <message>
      <source>The game is over before the players can move.</source>
      <translation>双方还没落子，对局就已经结束了。</translation>
    </message>
    <message>
      <source>Cannot open {file}: {cause}</source>
      <translation>无法打开 {file}：{cause}</translation>
    </message>
    <message>
      <source>{name} ran out of time: evaluate took over {seconds:g} s for one position.</source>
      <translation>{name} 超时：evaluate 评估一个局面用了 {seconds:g} 秒以上。</translation>
    </message>
    <message>
      <source>{cause} Lower DEPTH from {depth}, or make evaluate quicker.</source>
      <translation>{cause}请把 DEPTH 从 {depth} 调低，或让 evaluate 更快。</translation>
    </message>
    <message>
      <source>There is no level or file "{name}". Choose from {names}, or give a bot's path.</source>
      <translation>没有“{name}”这个难度或文件。可选：{names}，也可以给出机器人的路径。</translation>
    </message>
    <message>
      <source>{name} is neither a Python file (.py) nor a program that can be run.</source>
      <translation>{name} 既不是 Python 文件（.py），也不是可运行的程序。</translation>
    </message>
    <message>
      <source>"{value}" is not a number of games.</source>
      <translation>“{value}”不是有效的局数。</translation>
    </message>
    <message>
      <source>A bot's name must end in .py.</source>
      <translation>机器人的文件名必须以 .py 结尾。</translation>
    </message>
    <message>
      <source>There is a file of that name already.</source>
      <translation>已有同名文件。</translation>
    </message>
    <message>
      <source>It shows several boards. The last was read.</source>
      <translation>其中有多个棋盘，读取的是最后一个。</translation>
    </message>
    <message>
      <source>The grid does not show the age of every mark. It was read as "{board}".</source>
      <translation>棋盘图没有显示每个棋子的先后，已按“{board}”读取。</translation>
    </message>
    <message>
      <source>This grid does not agree with the moves above it.</source>
      <translation>这个棋盘图与上面的着法不一致。</translation>
    </message>
    <message>
      <source>This is not a board of {game}.</source>
      <translation>这不是 {game} 的棋盘。</translation>
    </message>
    <message>
      <source>The board is the wrong size: {game} needs {height} rows of {width} cells.</source>
      <translation>棋盘大小不对：{game} 需要 {height} 行，每行 {width} 格。</translation>
    </message>
    <message>
      <source>a RenLib library (.lib)</source>
      <translation>RenLib 棋谱库（.lib）</translation>
    </message>
    <message>
      <source>a RenjuNet database (.rif)</source>
      <translation>RenjuNet 数据库（.rif）</translation>
    </message>
    <message>
      <source>a saved game of Yixin (.sav)</source>
      <translation>弈心的存档（.sav）</translation>
    </message>
    <message>
      <source>a five-in-a-row position file (.pos)</source>
      <translation>五子棋局面文件（.pos）</translation>
    </message>
    <message>
      <source>a five-in-a-row record file (.rec)</source>
      <translation>五子棋记录文件（.rec）</translation>
    </message>
    <message>
      <source>The name must end in one of {endings}.</source>
      <translation>文件名必须以下列之一结尾：{endings}。</translation>
    </message>
    <message>
      <source>We do not write {ending} here. {choice}</source>
      <translation>这里不能写出 {ending} 文件。{choice}</translation>
    </message>
    <message>
      <source>Its encoding was guessed to be {encoding}. If names or comments look wrong, save it as UTF-8.</source>
      <translation>它的编码是猜测的：{encoding}。如果名字或注释显示不对，请把它另存为 UTF-8。</translation>
    </message>
    <message>
      <source>It is {format}, which does not open here. These do: game text (.ttt, .txt), SGF (.sgf) and Piskvork (.psq).</source>
      <translation>这个文件是{format}，这里打不开。可以打开的有：棋谱文本（.ttt、.txt）、SGF（.sgf）和 Piskvork（.psq）。</translation>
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
      <source>standard input</source>
      <translation>标准输入</translation>
    </message>
    <message>
      <source>It is a folder, so there is no game in it.</source>
      <translation>这是文件夹，里面没有棋谱。</translation>
    </message>
    <message>
      <source>It was played under the rules "{name}", which we do not play. We play free style, standard Gomoku and Renju.</source>
      <translation>这局棋用的是“{name}”规则，这里不支持。支持的有无禁手五子棋、标准五子棋和连珠。</translation>
    </message>
    <message>
      <source>This grid needs three rows or more, all of one length. Write a dot for each empty cell.</source>
      <translation>棋盘图至少要有三行，且每行一样长。每个空格请写一个点。</translation>
    </message>
    <message>
      <source>It names no game, and was read as {game}.</source>
      <translation>棋谱没有写明棋种，已按 {game} 读取。</translation>
    </message>
    <message>
      <source>{cause} Name the game with --game, or a first line like [Game "gomoku"].</source>
      <translation>{cause}请用 --game 指定棋种，或在第一行写上 [Game "gomoku"] 之类的标签。</translation>
    </message>
    <message>
      <source>{note} It also fits {games}.</source>
      <translation>{note}它也符合 {games}。</translation>
    </message>
    <message>
      <source>"{word}" is not a cell. Digits are ambiguous, since people number a board in different ways. Write a cell as a column's letter and a row's number: a1 is the bottom left.</source>
      <translation>“{word}”不是格子。只写数字有歧义，因为棋盘的编号方式各不相同。请用列的字母加行的数字来写格子：a1 是左下角。</translation>
    </message>
    <message>
      <source>A variation opens here, and its bracket is never closed.</source>
      <translation>变化从这里开始，但括号没有闭合。</translation>
    </message>
    <message>
      <source>It was decided off the board, and psq does not say reliably who won.</source>
      <translation>胜负是在棋盘之外判定的，而 psq 没有可靠地记录谁获胜。</translation>
    </message>
    <message>
      <source>psq holds only games of five in a row. Save this one as .ttt.</source>
      <translation>psq 只能保存五子棋。请把这局棋保存为 .ttt。</translation>
    </message>
    <message>
      <source>psq cannot hold a set-up position. Save this one as .sgf or .ttt.</source>
      <translation>psq 无法保存摆出的局面。请把这局棋保存为 .sgf 或 .ttt。</translation>
    </message>
    <message>
      <source>psq has no place for variations, comments or a review.</source>
      <translation>psq 无法保存变化、注释和复盘。</translation>
    </message>
    <message>
      <source>psq has no place for how a game ended off the board.</source>
      <translation>psq 无法保存在棋盘之外判定的结局。</translation>
    </message>
    <message>
      <source>Expected one move a line, as x,y, with no other line between moves.</source>
      <translation>每行应为一手棋，写作 x,y，着法之间不能夹有其他内容。</translation>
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
      <source>It is larger than {most} MB, which is too large for a game.</source>
      <translation>它超过了 {most} MB，对一局棋来说太大了。</translation>
    </message>
    <message>
      <source>Move {number} ({move}) is forbidden, and loses the game.</source>
      <translation>第 {number} 手（{move}）是禁手，判负。</translation>
    </message>
    <message>
      <source>Variations with an illegal move were cut there, {count} in all. {first}</source>
      <translation>含有非法着法的变化已在该处截断，共 {count} 处。{first}</translation>
    </message>
    <message>
      <source>The moves after it were left out.</source>
      <translation>其后的着法已略去。</translation>
    </message>
    <message>
      <source>It is out of turn: X is to move, and nobody may pass.</source>
      <translation>顺序不对：现在轮到 X，而且不能停一手。</translation>
    </message>
    <message>
      <source>It is out of turn: O is to move, and nobody may pass.</source>
      <translation>顺序不对：现在轮到 O，而且不能停一手。</translation>
    </message>
    <message>
      <source>SGF holds only games of five in a row. Save this one as .ttt.</source>
      <translation>SGF 只能保存五子棋。请把这局棋保存为 .ttt。</translation>
    </message>
    <message>
      <source>The date was left out, since SGF takes only one like 2026-12-25.</source>
      <translation>日期已略去，因为 SGF 只接受 2026-12-25 这样的日期。</translation>
    </message>
    <message>
      <source>Stones are added or removed in the middle of the game.</source>
      <translation>对局中途有添加或拿走棋子的操作。</translation>
    </message>
    <message>
      <source>A variation was cut short. {cause}</source>
      <translation>有一个变化被截断了。{cause}</translation>
    </message>
    <message>
      <source>The SGF is damaged or cut short here.</source>
      <translation>SGF 在这里损坏或中断了。</translation>
    </message>
    <message>
      <source>Its markings on the board were left out.</source>
      <translation>棋盘上的标记已略去。</translation>
    </message>
    <message>
      <source>Its passes were left out.</source>
      <translation>其中的停着已略去。</translation>
    </message>
    <message>
      <source>That is not a point in SGF.</source>
      <translation>这不是 SGF 的坐标。</translation>
    </message>
    <message>
      <source>It has several set-up positions. Only the first was read.</source>
      <translation>其中有多个摆出的局面，只读取了第一个。</translation>
    </message>
    <message>
      <source>It holds several games. Only the first was read.</source>
      <translation>其中含有多局棋，只读取了第一局。</translation>
    </message>
    <message>
      <source>Its rules, "{name}", are not known here.</source>
      <translation>无法识别它的规则“{name}”。</translation>
    </message>
    <message>
      <source>GM[{kind}] is not five in a row.</source>
      <translation>GM[{kind}] 不是五子棋。</translation>
    </message>
    <message>
      <source>{note} It was read as {game}.</source>
      <translation>{note}已按 {game} 读取。</translation>
    </message>
    <message>
      <source>This is a game of Go, not five in a row. If that is wrong, write GM[4] in it.</source>
      <translation>这是围棋棋谱，不是五子棋。如果判断有误，请在其中写上 GM[4]。</translation>
    </message>
    <message>
      <source>Its set-up stones were played as opening moves.</source>
      <translation>其中的预设棋子已作为开局着法下出。</translation>
    </message>
    <message>
      <source>"{size}" is not a board size.</source>
      <translation>“{size}”不是棋盘大小。</translation>
    </message>
    <message>
      <source>{text} is not a point in SGF.</source>
      <translation>{text} 不是 SGF 的坐标。</translation>
    </message>
    <message>
      <source>{format} has no place for these tags: {tags}.</source>
      <translation>{format} 无法保存这些标签：{tags}。</translation>
    </message>
    <message>
      <source>The stated result "{stated}" is not understood.</source>
      <translation>无法理解写明的结果“{stated}”。</translation>
    </message>
    <message>
      <source>The stated result is "{stated}", but the board says "{result}". The board decides.</source>
      <translation>写明的结果是“{stated}”，但盘面结果是“{result}”。以盘面为准。</translation>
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
      <source>Line {line} was read as a title, and not as moves: "{text}".</source>
      <translation>第 {line} 行被当作标题，而不是着法：“{text}”。</translation>
    </message>
    <message>
      <source>A comment opens here, and its brace is never closed.</source>
      <translation>注释从这里开始，但花括号没有闭合。</translation>
    </message>
    <message>
      <source>{text} is not a tag. A tag looks like [Game "classic"].</source>
      <translation>{text} 不是标签。标签的写法如 [Game "classic"]。</translation>
    </message>
    <message>
      <source>{cell} is taken.</source>
      <translation>{cell} 已经有棋子了。</translation>
    </message>
    <message>
      <source>"{text}" is not a side to move. Write x or o.</source>
      <translation>“{text}”不是行棋方。请写 x 或 o。</translation>
    </message>
    <message>
      <source>Both sides have a line, which cannot happen.</source>
      <translation>双方都连成了线，这是不可能的。</translation>
    </message>
    <message>
      <source>"{text}" does not belong in a board. Write x, o or a dot for each cell, and / between rows.</source>
      <translation>棋盘里不能有“{text}”。每格写 x、o 或一个点，行与行之间用 /。</translation>
    </message>
    <message>
      <source>Take turns to mark an empty cell. X goes first.</source>
      <translation>双方轮流在空格落子，X 先手。</translation>
    </message>
    <message>
      <source>Standard Gomoku, {width}×{height}</source>
      <translation>标准五子棋，{width}×{height}</translation>
    </message>
    <message>
      <source>Exactly five in a row wins. Six do not.</source>
      <translation>恰好五子连成一线才赢，六子不算。</translation>
    </message>
    <message>
      <source>Renju, {width}×{height}</source>
      <translation>连珠，{width}×{height}</translation>
    </message>
    <message>
      <source>Five in a row wins, but some moves are forbidden to the first player.</source>
      <translation>五子连成一线就赢，但先手一方有禁手。</translation>
    </message>
    <message>
      <source>The first line of exactly five wins: across, down or diagonal.</source>
      <translation>先把恰好五子连成一线的一方获胜，横、竖、斜都可以。</translation>
    </message>
    <message>
      <source>Six or more in a row is allowed, but wins for nobody.</source>
      <translation>可以下出六子或更多的长连，但双方都不算赢。</translation>
    </message>
    <message>
      <source>A full board with no such line is a draw.</source>
      <translation>棋盘下满仍无人连成这样的线，就是和棋。</translation>
    </message>
    <message>
      <source>X wins with exactly five in a row, and O with five or more.</source>
      <translation>X 必须恰好五子连线才赢，O 五子或更多都算赢。</translation>
    </message>
    <message>
      <source>X may not make six or more in a row, two fours at once or two open threes at once, unless the move makes five. Such cells are marked.</source>
      <translation>X 不能下出长连（六子或更多）、四四或三三，除非这一步同时成五。这些禁手点会标在棋盘上。</translation>
    </message>
    <message>
      <source>A three counts only if an allowed move can make it an open four.</source>
      <translation>只有能用非禁手的一步走成活四的三，才算活三。</translation>
    </message>
    <message>
      <source>With no move left, the game is a draw.</source>
      <translation>无处可下时就是和棋。</translation>
    </message>
    <message>
      <source>Standard Gomoku</source>
      <translation>标准五子棋</translation>
    </message>
    <message>
      <source>Renju</source>
      <translation>连珠</translation>
    </message>
    <message>
      <source>{cell} is forbidden: it would make six or more in a row.</source>
      <translation>{cell} 是禁手：会形成六子或更多的长连。</translation>
    </message>
    <message>
      <source>{cell} is forbidden: it would make two fours at once.</source>
      <translation>{cell} 是禁手：会同时形成两个四（四四）。</translation>
    </message>
    <message>
      <source>{cell} is forbidden: it would make two open threes at once.</source>
      <translation>{cell} 是禁手：会同时形成两个活三（三三）。</translation>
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
      <source>The first line of {length} or more wins: across, down or diagonal.</source>
      <translation>先把 {length} 子或更多连成一线的一方获胜，横、竖、斜都可以。</translation>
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
      <source>Both sides have a line in {board}.</source>
      <translation>双方都在{board}连成了线。</translation>
    </message>
    <message>
      <source>Nobody can be sent to {board}: it is closed.</source>
      <translation>不能被送到{board}：它已经结束。</translation>
    </message>
    <message>
      <source>"{text}" is not a cell of the board to play in.</source>
      <translation>“{text}”不是要下的小棋盘里的格子。</translation>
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
    <message>
      <source>A side can have only three marks in this game.</source>
      <translation>这种棋每方最多只有三个棋子。</translation>
    </message>
    <message>
      <source>After the side to move, list each marked cell once, oldest first: b2,a1.</source>
      <translation>在行棋方之后，按从早到晚的顺序把每个有子的格子列一次：b2,a1。</translation>
    </message>
  </context>
</TS>