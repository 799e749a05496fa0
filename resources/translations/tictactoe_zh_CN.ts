<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>BotDialog</name>
    <message>
      <source>Choose a bot</source>
      <translation>选择机器人</translation>
    </message>
    <message>
      <source>Bots</source>
      <translation>机器人</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>打开文件…</translation>
    </message>
    <message>
      <source>New bot…</source>
      <translation>新建机器人…</translation>
    </message>
    <message>
      <source>New minimax…</source>
      <translation>新建极小化极大…</translation>
    </message>
    <message>
      <source>The skeleton that the lesson starts from</source>
      <translation>课程所用的代码框架</translation>
    </message>
    <message>
      <source>A bot is a program, and runs with your rights. Choose only files that you trust.</source>
      <translation>机器人是程序，会以你的权限运行。请只选择你信任的文件。</translation>
    </message>
  </context>
  <context>
    <name>BotsPage</name>
    <message>
      <source>Choose a bot…</source>
      <translation>选择机器人…</translation>
    </message>
    <message>
      <source>The game to check it at</source>
      <translation>用哪个棋种来检查</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>检查</translation>
    </message>
    <message>
      <source>Play against it</source>
      <translation>与它对弈</translation>
    </message>
    <message>
      <source>Positions checked</source>
      <translation>已检查的局面</translation>
    </message>
    <message>
      <source>The smallest position that it gets wrong</source>
      <translation>它下错的最小局面</translation>
    </message>
    <message>
      <source>Open its tree</source>
      <translation>打开它的搜索树</translation>
    </message>
    <message>
      <source>What the check has found</source>
      <translation>检查结果</translation>
    </message>
    <message>
      <source>What the bots have printed</source>
      <translation>机器人输出的内容</translation>
    </message>
  </context>
  <context>
    <name>CollectionDialog</name>
    <message>
      <source>Games in the file</source>
      <translation>文件中的对局</translation>
    </message>
    <message>
      <source>Find a player, title or event</source>
      <translation>查找棋手、标题或赛事</translation>
    </message>
    <message>
      <source>Adding games to the library</source>
      <translation>正在把对局加入棋谱库</translation>
    </message>
    <message>
      <source>&amp;Open</source>
      <translation>打开(&amp;O)</translation>
    </message>
    <message>
      <source>Add &amp;all to the library</source>
      <translation>全部加入棋谱库(&amp;A)</translation>
    </message>
  </context>
  <context>
    <name>DetailsDialog</name>
    <message>
      <source>Details</source>
      <translation>详细信息</translation>
    </message>
    <message>
      <source>&amp;Title</source>
      <translation>标题(&amp;T)</translation>
    </message>
    <message>
      <source>&amp;X or Black</source>
      <translation>X 或黑方(&amp;X)</translation>
    </message>
    <message>
      <source>&amp;O or White</source>
      <translation>O 或白方(&amp;O)</translation>
    </message>
    <message>
      <source>&amp;Event</source>
      <translation>赛事(&amp;E)</translation>
    </message>
    <message>
      <source>&amp;Place</source>
      <translation>地点(&amp;P)</translation>
    </message>
    <message>
      <source>Ro&amp;und</source>
      <translation>轮次(&amp;U)</translation>
    </message>
    <message>
      <source>&amp;Date</source>
      <translation>日期(&amp;D)</translation>
    </message>
    <message>
      <source>Re&amp;sult</source>
      <translation>结果(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Rule</source>
      <translation>规则(&amp;R)</translation>
    </message>
    <message>
      <source>Openin&amp;g rule</source>
      <translation>开局规则(&amp;G)</translation>
    </message>
  </context>
  <context>
    <name>Explorer</name>
    <message>
      <source>Player, event or opening</source>
      <translation>棋手、赛事或开局</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Moves played here</source>
      <translation>此处下过的着法</translation>
    </message>
    <message>
      <source>Games that reached this position</source>
      <translation>出现过此局面的对局</translation>
    </message>
  </context>
  <context>
    <name>LabPage</name>
    <message>
      <source>Parts of the Lab</source>
      <translation>实验室的各部分</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>课程</translation>
    </message>
  </context>
  <context>
    <name>LearnPage</name>
    <message>
      <source>The path</source>
      <translation>学习之路</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>谁在下棋？</translation>
    </message>
    <message>
      <source>More puzzles…</source>
      <translation>更多题目…</translation>
    </message>
    <message>
      <source>Your progress…</source>
      <translation>你的进度…</translation>
    </message>
  </context>
  <context>
    <name>LibraryDialog</name>
    <message>
      <source>Library</source>
      <translation>棋谱库</translation>
    </message>
    <message>
      <source>Whose games</source>
      <translation>谁的对局</translation>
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
      <source>Player, event, opening or comment</source>
      <translation>棋手、赛事、开局或评注</translation>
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
      <source>Delete &amp;all of these</source>
      <translation>全部删除(&amp;A)</translation>
    </message>
  </context>
  <context>
    <name>MainWindow</name>
    <message>
      <source>Tic-tac-toe</source>
      <translation>井字棋</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>对弈</translation>
    </message>
    <message>
      <source>Learn</source>
      <translation>学习</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>研究</translation>
    </message>
    <message>
      <source>Lab</source>
      <translation>实验室</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新局</translation>
    </message>
    <message>
      <source>Library</source>
      <translation>棋谱库</translation>
    </message>
    <message>
      <source>Set up</source>
      <translation>摆棋</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>悔棋</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Board</source>
      <translation>棋盘</translation>
    </message>
    <message>
      <source>Classic</source>
      <translation>三子棋</translation>
    </message>
    <message>
      <source>Choose a game, an opponent and who starts</source>
      <translation>选择棋种、对手和谁先走</translation>
    </message>
    <message>
      <source>How to play</source>
      <translation>怎么玩</translation>
    </message>
    <message>
      <source>&amp;Game</source>
      <translation>对局(&amp;G)</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
      <source>&amp;Move</source>
      <translation>着法(&amp;M)</translation>
    </message>
    <message>
      <source>&amp;Study</source>
      <translation>研究(&amp;S)</translation>
    </message>
    <message>
      <source>G&amp;o</source>
      <translation>前往(&amp;O)</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;New game</source>
      <translation>新对局(&amp;N)</translation>
    </message>
    <message>
      <source>&amp;Choose a game…</source>
      <translation>选择棋种(&amp;C)…</translation>
    </message>
    <message>
      <source>Res&amp;ign</source>
      <translation>认输(&amp;I)</translation>
    </message>
    <message>
      <source>&amp;People…</source>
      <translation>玩家(&amp;P)…</translation>
    </message>
    <message>
      <source>Se&amp;ttings…</source>
      <translation>设置(&amp;T)…</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>退出(&amp;Q)</translation>
    </message>
    <message>
      <source>&amp;Library of past games…</source>
      <translation>棋谱库（以往对局）(&amp;L)…</translation>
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
      <source>&amp;Undo</source>
      <translation>悔棋(&amp;U)</translation>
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
      <source>&amp;Hint</source>
      <translation>提示(&amp;H)</translation>
    </message>
    <message>
      <source>Move &amp;now</source>
      <translation>立即落子(&amp;N)</translation>
    </message>
    <message>
      <source>Pau&amp;se</source>
      <translation>暂停(&amp;S)</translation>
    </message>
    <message>
      <source>&amp;Move numbers</source>
      <translation>手数(&amp;M)</translation>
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
      <source>Show &amp;values</source>
      <translation>显示估值(&amp;V)</translation>
    </message>
    <message>
      <source>Show the &amp;expected line</source>
      <translation>显示预期变化(&amp;E)</translation>
    </message>
    <message>
      <source>Set &amp;up a position</source>
      <translation>摆棋(&amp;U)</translation>
    </message>
    <message>
      <source>Title, deta&amp;ils and rule…</source>
      <translation>标题、详细信息与规则(&amp;I)…</translation>
    </message>
    <message>
      <source>Mar&amp;k the cell…</source>
      <translation>标记这一格(&amp;K)…</translation>
    </message>
    <message>
      <source>&amp;Play from here</source>
      <translation>从这里续下(&amp;P)</translation>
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
      <source>&amp;First move</source>
      <translation>开局(&amp;F)</translation>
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
      <source>&amp;List of moves</source>
      <translation>着法列表(&amp;L)</translation>
    </message>
    <message>
      <source>&amp;Play</source>
      <translation>对弈(&amp;P)</translation>
    </message>
    <message>
      <source>&amp;Learn</source>
      <translation>学习(&amp;L)</translation>
    </message>
    <message>
      <source>La&amp;b</source>
      <translation>实验室(&amp;B)</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>&amp;How to play</source>
      <translation>怎么玩(&amp;H)</translation>
    </message>
    <message>
      <source>&amp;Write your own minimax</source>
      <translation>自己写极小化极大算法(&amp;W)</translation>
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
    <name>NewGameDialog</name>
    <message>
      <source>Choose a game</source>
      <translation>选择棋种</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>棋种</translation>
    </message>
    <message>
      <source>Opponent</source>
      <translation>对手</translation>
    </message>
    <message>
      <source>&amp;Who starts</source>
      <translation>谁先走(&amp;W)</translation>
    </message>
    <message>
      <source>&amp;More choices</source>
      <translation>更多选项(&amp;M)</translation>
    </message>
    <message>
      <source>Play against a &amp;bot…</source>
      <translation>和程序下(&amp;B)…</translation>
    </message>
    <message>
      <source>&amp;Your side</source>
      <translation>你这一方(&amp;Y)</translation>
    </message>
    <message>
      <source>&amp;Size</source>
      <translation>大小(&amp;S)</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>宽</translation>
    </message>
    <message>
      <source> across</source>
      <translation> 列</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>高</translation>
    </message>
    <message>
      <source> down</source>
      <translation> 行</translation>
    </message>
    <message>
      <source>In a row</source>
      <translation>连子数</translation>
    </message>
    <message>
      <source> in a row</source>
      <translation> 子连线</translation>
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
      <source>Opening &amp;rule</source>
      <translation>开局规则(&amp;R)</translation>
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
      <source>&amp;Clock</source>
      <translation>计时(&amp;C)</translation>
    </message>
    <message>
      <source>Minutes for each player</source>
      <translation>每方的分钟数</translation>
    </message>
    <message>
      <source>No clock</source>
      <translation>不计时</translation>
    </message>
    <message>
      <source> min</source>
      <translation> 分钟</translation>
    </message>
    <message>
      <source>Seconds added for each move</source>
      <translation>每手增加的秒数</translation>
    </message>
    <message>
      <source>+ </source>
      <translation>+ </translation>
    </message>
    <message>
      <source> s a move</source>
      <translation> 秒/手</translation>
    </message>
  </context>
  <context>
    <name>NoticeBar</name>
    <message>
      <source>Dismiss</source>
      <translation>知道了</translation>
    </message>
  </context>
  <context>
    <name>PeopleDialog</name>
    <message>
      <source>People</source>
      <translation>玩家</translation>
    </message>
    <message>
      <source>Each person has their own games, level and puzzles.</source>
      <translation>每个人都有自己的对局、难度和习题。</translation>
    </message>
    <message>
      <source>&amp;Add…</source>
      <translation>添加(&amp;A)…</translation>
    </message>
    <message>
      <source>&amp;Change…</source>
      <translation>修改(&amp;C)…</translation>
    </message>
    <message>
      <source>&amp;Remove…</source>
      <translation>移除(&amp;R)…</translation>
    </message>
  </context>
  <context>
    <name>PersonDialog</name>
    <message>
      <source>Name and picture</source>
      <translation>名字和头像</translation>
    </message>
    <message>
      <source>&amp;Name</source>
      <translation>名字(&amp;N)</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>图片</translation>
    </message>
  </context>
  <context>
    <name>PracticeBar</name>
    <message>
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <source>α</source>
      <translation>α</translation>
    </message>
    <message>
      <source>Type inf for ∞.</source>
      <translation>输入 inf 表示 ∞。</translation>
    </message>
    <message>
      <source>β</source>
      <translation>β</translation>
    </message>
    <message>
      <source>Cut off</source>
      <translation>剪掉</translation>
    </message>
    <message>
      <source>This node is never searched (C)</source>
      <translation>这个节点不会被搜索（C）</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>检查</translation>
    </message>
    <message>
      <source>Find the first step that went wrong (Space)</source>
      <translation>找出第一个出错的步骤（空格）</translation>
    </message>
  </context>
  <context>
    <name>ProgressDialog</name>
    <message>
      <source>Your progress</source>
      <translation>你的进度</translation>
    </message>
  </context>
  <context>
    <name>PuzzleSide</name>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
  </context>
  <context>
    <name>PuzzlesDialog</name>
    <message>
      <source>Puzzles</source>
      <translation>做题</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <source>Difficulty</source>
      <translation>难度</translation>
    </message>
    <message>
      <source>There is no such puzzle</source>
      <translation>没有这样的题目</translation>
    </message>
    <message>
      <source>Your own problems…</source>
      <translation>你自己的习题…</translation>
    </message>
  </context>
  <context>
    <name>RuleCard</name>
    <message>
      <source>An example of the game</source>
      <translation>对局示例</translation>
    </message>
  </context>
  <context>
    <name>RulesDialog</name>
    <message>
      <source>How to play</source>
      <translation>怎么玩</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
  </context>
  <context>
    <name>SearchOptions</name>
    <message>
      <source>What is searched</source>
      <translation>搜索对象</translation>
    </message>
    <message>
      <source>A tree of numbers</source>
      <translation>数字树</translation>
    </message>
    <message>
      <source>Each pair of brackets is a node, and each number a leaf. MAX moves first.</source>
      <translation>每对括号是一个节点，每个数字是一个叶节点。MAX 先走。</translation>
    </message>
    <message>
      <source>Make one up</source>
      <translation>随机生成</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>The same seed always makes the same tree.</source>
      <translation>同一个种子总是生成同一棵树。</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>The board of the chosen card</source>
      <translation>所选卡片的棋盘</translation>
    </message>
    <message>
      <source>Take back a move</source>
      <translation>退回一步</translation>
    </message>
    <message>
      <source>Empty the board</source>
      <translation>清空棋盘</translation>
    </message>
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
      <source>Prefer quick wins</source>
      <translation>偏好快胜</translation>
    </message>
    <message>
      <source>Without this, a finished game is +1, 0 or −1, as in the textbooks.</source>
      <translation>不勾选时，终局记为 +1、0 或 −1，与教科书一致。</translation>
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
    <name>SearchPage</name>
    <message>
      <source>The search tree</source>
      <translation>搜索树</translation>
    </message>
    <message>
      <source>Search options</source>
      <translation>搜索选项</translation>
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
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Run or pause the search (Space)</source>
      <translation>运行或暂停搜索（空格）</translation>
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
      <source>View and save</source>
      <translation>查看与保存</translation>
    </message>
    <message>
      <source>Present</source>
      <translation>演示</translation>
    </message>
    <message>
      <source>Present (F11)</source>
      <translation>演示（F11）</translation>
    </message>
  </context>
  <context>
    <name>SetUpSide</name>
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
      <source>&amp;Difficulty</source>
      <translation>难度(&amp;D)</translation>
    </message>
    <message>
      <source>&amp;Who starts</source>
      <translation>谁先走(&amp;W)</translation>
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
      <source>&amp;Appearance</source>
      <translation>外观(&amp;A)</translation>
    </message>
    <message>
      <source>&amp;Board</source>
      <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
      <source>&amp;Language</source>
      <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
      <source>A&amp;nimate the marks</source>
      <translation>落子动画(&amp;N)</translation>
    </message>
    <message>
      <source>Play &amp;sounds</source>
      <translation>播放声音(&amp;S)</translation>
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
    <name>StudySide</name>
    <message>
      <source>Last study</source>
      <translation>上次的研究</translation>
    </message>
    <message>
      <source>Open the study that you had open last</source>
      <translation>打开你上次的研究</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>The engine's lines</source>
      <translation>引擎的变化</translation>
    </message>
    <message>
      <source>Moves or explorer</source>
      <translation>着法或开局库</translation>
    </message>
    <message>
      <source>Moves</source>
      <translation>着法</translation>
    </message>
    <message>
      <source>Comment</source>
      <translation>注释</translation>
    </message>
    <message>
      <source>Explorer</source>
      <translation>开局库</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>复盘</translation>
    </message>
    <message>
      <source>Deeper</source>
      <translation>加深</translation>
    </message>
    <message>
      <source>Review again, four times as long</source>
      <translation>用四倍的时间重新复盘</translation>
    </message>
    <message>
      <source>The course of the game</source>
      <translation>局势走向</translation>
    </message>
  </context>
  <context>
    <name>tictactoe</name>
    <message>
      <source>a file or a list</source>
      <translation>文件或列表</translation>
    </message>
    <message>
      <source>a path</source>
      <translation>路径</translation>
    </message>
    <message>
      <source>a function</source>
      <translation>函数</translation>
    </message>
    <message>
      <source>a whole number</source>
      <translation>整数</translation>
    </message>
    <message>
      <source>Give one time, or a pair of them.</source>
      <translation>请给出一个时间，或一对时间。</translation>
    </message>
    <message>
      <source>side must be "x" or "o".</source>
      <translation>side 必须是 "x" 或 "o"。</translation>
    </message>
    <message>
      <source>A depth is a whole number from 1 to {most}.</source>
      <translation>深度是 1 到 {most} 的整数。</translation>
    </message>
    <message>
      <source>Give either {one} or {other}.</source>
      <translation>{one} 和 {other} 只能给出一个。</translation>
    </message>
    <message>
      <source>An evaluation is ours, open-lines or the path of a .py file.</source>
      <translation>评估函数是 ours、open-lines 或一个 .py 文件的路径。</translation>
    </message>
    <message>
      <source>{value} is not a position. Make one with tictactoe.position("classic", "b2 a1").</source>
      <translation>{value} 不是局面。请用 tictactoe.position("classic", "b2 a1") 创建局面。</translation>
    </message>
    <message>
      <source>open the window, with the game in FILE if one is given</source>
      <translation>打开窗口；如果给出 FILE，则载入其中的棋局</translation>
    </message>
    <message>
      <source>play in the terminal</source>
      <translation>在终端里下棋</translation>
    </message>
    <message>
      <source>print every move's value, and the expected line</source>
      <translation>列出每一步的评分和预计的后续着法</translation>
    </message>
    <message>
      <source>say who wins, and with which move</source>
      <translation>判断谁能赢，以及该下哪一步</translation>
    </message>
    <message>
      <source>give the coach's advice</source>
      <translation>给出教练的建议</translation>
    </message>
    <message>
      <source>solve a puzzle in the terminal</source>
      <translation>在终端里解一道题</translation>
    </message>
    <message>
      <source>print a saved game</source>
      <translation>显示保存的棋局</translation>
    </message>
    <message>
      <source>list the library, or the games that reached a position</source>
      <translation>列出棋谱库，或出现过某局面的对局</translation>
    </message>
    <message>
      <source>add each game of a file to the library, as a study</source>
      <translation>把文件里的每一局作为研究加入棋谱库</translation>
    </message>
    <message>
      <source>grade each move of a saved game</source>
      <translation>点评保存的棋局中的每一步</translation>
    </message>
    <message>
      <source>write a saved game in another format, or as a picture</source>
      <translation>把保存的棋局转成其他格式或图片</translation>
    </message>
    <message>
      <source>run the Lab's alpha-beta, and draw its tree</source>
      <translation>运行实验室的 alpha-beta 搜索，并画出搜索树</translation>
    </message>
    <message>
      <source>play games between two levels, bots or programs</source>
      <translation>让两个难度等级、机器人或程序对战</translation>
    </message>
    <message>
      <source>find the positions in which a bot, or each in a folder, goes wrong</source>
      <translation>找出一个机器人（或文件夹中的每个机器人）出错的局面</translation>
    </message>
    <message>
      <source>play a round robin among levels, bots and folders of bots</source>
      <translation>在各难度、机器人和机器人文件夹之间进行循环赛</translation>
    </message>
    <message>
      <source>speak the Gomocup protocol on standard input and output</source>
      <translation>通过标准输入输出使用 Gomocup 协议</translation>
    </message>
    <message>
      <source>check that the engine for the big games is ready</source>
      <translation>检查大棋盘的引擎是否就绪</translation>
    </message>
    <message>
      <source>add the app to this user's desktop menu</source>
      <translation>把本应用加入当前用户的桌面菜单</translation>
    </message>
    <message>
      <source>take it off the desktop menu again</source>
      <translation>把本应用从桌面菜单中移除</translation>
    </message>
    <message>
      <source>{names}, or any WxHkK</source>
      <translation>{names}，或任意 WxHkK</translation>
    </message>
    <message>
      <source>who is playing, or whose games</source>
      <translation>谁在玩，或者列出谁的对局</translation>
    </message>
    <message>
      <source>only games with all of these words, in any order</source>
      <translation>只列出含有所有这些词的对局，顺序不限</translation>
    </message>
    <message>
      <source>start from this position</source>
      <translation>从这个局面开始</translation>
    </message>
    <message>
      <source>start after these moves</source>
      <translation>从这些着法之后开始</translation>
    </message>
    <message>
      <source>take the Nth game of FILE, from 1</source>
      <translation>取 FILE 中的第 N 局，从 1 开始</translation>
    </message>
    <message>
      <source>one of {names}</source>
      <translation>可选：{names}</translation>
    </message>
    <message>
      <source>who plays X</source>
      <translation>谁执 X</translation>
    </message>
    <message>
      <source>play without the computer</source>
      <translation>两人对弈，不用电脑</translation>
    </message>
    <message>
      <source>who plays X: human, a person's name, a level, a Python file or a program</source>
      <translation>谁执 X：human、玩家的名字、难度、Python 文件或程序</translation>
    </message>
    <message>
      <source>who plays O, likewise</source>
      <translation>谁执 O，同上</translation>
    </message>
    <message>
      <source>begin five in a row from a fair opening</source>
      <translation>五子棋从均势开局开始</translation>
    </message>
    <message>
      <source>swap2, soosyrv-8 or none</source>
      <translation>swap2、soosyrv-8 或 none</translation>
    </message>
    <message>
      <source>minutes for each player, plus seconds a move</source>
      <translation>每方的分钟数，加上每手的秒数</translation>
    </message>
    <message>
      <source>the most time to think about a move</source>
      <translation>每步最长思考时间</translation>
    </message>
    <message>
      <source>give the best N moves a line each</source>
      <translation>为最好的 N 步各给出一条变化</translation>
    </message>
    <message>
      <source>make the computer's choices repeatable</source>
      <translation>让电脑的选择可以重现</translation>
    </message>
    <message>
      <source>write the file, whatever it holds</source>
      <translation>不论文件里有什么都写入</translation>
    </message>
    <message>
      <source>print one JSON object</source>
      <translation>输出一个 JSON 对象</translation>
    </message>
    <message>
      <source>a .ttt, .sgf, .psq, .lib or .rif file, or - for standard input</source>
      <translation>.ttt、.sgf、.psq、.lib 或 .rif 文件，- 表示标准输入</translation>
    </message>
    <message>
      <source>arguments</source>
      <translation>参数</translation>
    </message>
    <message>
      <source>options</source>
      <translation>选项</translation>
    </message>
    <message>
      <source>usage:</source>
      <translation>用法:</translation>
    </message>
    <message>
      <source>{problem}. See {command} --help.</source>
      <translation>参数有误：{problem}。请参阅 {command} --help。</translation>
    </message>
    <message>
      <source>{sentence}.</source>
      <translation>{sentence}。</translation>
    </message>
    <message>
      <source>show this help</source>
      <translation>显示本帮助</translation>
    </message>
    <message>
      <source>show the version</source>
      <translation>显示版本</translation>
    </message>
    <message>
      <source>commands (each has its own --help):</source>
      <translation>命令（各有自己的 --help）：</translation>
    </message>
    <message>
      <source>An opening rule needs an empty board.</source>
      <translation>开局规则需要从空棋盘开始。</translation>
    </message>
    <message>
      <source>Saved as {file}.</source>
      <translation>已保存为 {file}。</translation>
    </message>
    <message>
      <source>It holds {count:,} games, which one would replace. Give another name, or --force.</source>
      <translation>其中有 {count:,} 局棋，会被这一局取代。请换个文件名，或加 --force。</translation>
    </message>
    <message>
      <source>A picture holds only the final position, with its move numbers.</source>
      <translation>图片只保存最后的局面及其手数。</translation>
    </message>
    <message>
      <source>the file to write: {endings}</source>
      <translation>要写入的文件：{endings}</translation>
    </message>
    <message>
      <source>write every game of the file</source>
      <translation>写出文件中的每一局</translation>
    </message>
    <message>
      <source>Give either --all or --number.</source>
      <translation>--all 和 --number 只能给出一个。</translation>
    </message>
    <message>
      <source>Game {number} of it is damaged, and would be lost. Give another name, or --force.</source>
      <translation>其中第 {number} 局已损坏，会因此丢失。请换个文件名，或加 --force。</translation>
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
      <source>There is nobody called "{name}". The people are: {names}.</source>
      <translation>没有叫“{name}”的人。现有的玩家：{names}。</translation>
    </message>
    <message>
      <source>Next move</source>
      <translation>下一手</translation>
    </message>
    <message>
      <source>Games</source>
      <translation>棋种</translation>
    </message>
    <message>
      <source>X won</source>
      <translation>X 胜</translation>
    </message>
    <message>
      <source>Drawn</source>
      <translation>和棋</translation>
    </message>
    <message>
      <source>O won</source>
      <translation>O 胜</translation>
    </message>
    <message>
      <source>There are no games yet.</source>
      <translation>还没有对局。</translation>
    </message>
    <message>
      <source>No game fits these filters.</source>
      <translation>没有符合筛选条件的对局。</translation>
    </message>
    <message>
      <source>how many games each two players play ({usual})</source>
      <translation>每两名棋手之间下几局（{usual}）</translation>
    </message>
    <message>
      <source>also save the table there</source>
      <translation>同时把表格保存到该文件</translation>
    </message>
    <message>
      <source>--csv would overwrite it, and it is no .csv file. Give another name.</source>
      <translation>--csv 会覆盖它，而它不是 .csv 文件。请换个文件名。</translation>
    </message>
    <message>
      <source>a bot, or a folder or a zip of bots</source>
      <translation>一个程序，或装有程序的文件夹或 zip</translation>
    </message>
    <message>
      <source>the one that chooses a move</source>
      <translation>选择着法的那个函数</translation>
    </message>
    <message>
      <source>the one that it plays</source>
      <translation>它执的那一方</translation>
    </message>
    <message>
      <source>a level, a bot, or a folder of bots</source>
      <translation>难度、机器人，或放机器人的文件夹</translation>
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
      <source>a level, a Python file or a Gomocup program</source>
      <translation>难度等级、Python 文件或 Gomocup 程序</translation>
    </message>
    <message>
      <source>the opponent, likewise</source>
      <translation>对手，同上</translation>
    </message>
    <message>
      <source>how many games to play ({usual})</source>
      <translation>对局数（默认 {usual}）</translation>
    </message>
    <message>
      <source>a different time for B</source>
      <translation>为 B 另设思考时间</translation>
    </message>
    <message>
      <source>one opening a line, each played twice</source>
      <translation>每行一个开局，各下两局</translation>
    </message>
    <message>
      <source>keep each game there as a .ttt file</source>
      <translation>把每局棋存到该文件夹，格式为 .ttt</translation>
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
      <source>Game {number} is forfeited. {cause}</source>
      <translation>第 {number} 局判负。{cause}</translation>
    </message>
    <message>
      <source>Nobody can do better than draw with best. A match tries few positions: tictactoe check tries them all.</source>
      <translation>对 best 最好的结果就是和棋。比赛只能试到少数局面，tictactoe check 会试遍所有局面。</translation>
    </message>
    <message>
      <source>These games do not show which is the stronger. More --games might.</source>
      <translation>这些对局还不足以说明哪一方更强。可以用 --games 多下几局。</translation>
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
      <source>One person cannot play both sides.</source>
      <translation>同一个人不能执双方。</translation>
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
      <source>Type one move at a time.</source>
      <translation>一次只能输入一手棋。</translation>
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
      <source>A ! cell is forbidden to the side to move.</source>
      <translation>标有 ! 的格子是行棋方的禁手。</translation>
    </message>
    <message>
      <source>{text} is off the board. Rows run from 0 to {rows}, and columns from 0 to {columns}.</source>
      <translation>{text} 在棋盘之外。行号从 0 到 {rows}，列号从 0 到 {columns}。</translation>
    </message>
    <message>
      <source>That choice has no puzzles of difficulty {wanted}, only of {others}.</source>
      <translation>这个选择没有难度 {wanted} 的题目，只有难度 {others} 的。</translation>
    </message>
    <message>
      <source>from 1, the easiest, to 5</source>
      <translation>从 1（最容易）到 5</translation>
    </message>
    <message>
      <source>a motif, such as fork</source>
      <translation>一种战术，例如 fork</translation>
    </message>
    <message>
      <source>The file holds no problem that can be set.</source>
      <translation>文件里没有可以出的题目。</translation>
    </message>
    <message>
      <source>There are no puzzles for {game}. Choose from {names}.</source>
      <translation>{game} 没有题目。请从 {names} 中选择。</translation>
    </message>
    <message>
      <source>There are no puzzles of the theme "{theme}". Choose from {names}.</source>
      <translation>没有主题为“{theme}”的题目。可选：{names}。</translation>
    </message>
    <message>
      <source>--theme and --difficulty are not for the problems of a file.</source>
      <translation>--theme 和 --difficulty 不适用于文件里的题目。</translation>
    </message>
    <message>
      <source>Type a cell (b2), hint, solution, next, help or quit.</source>
      <translation>请输入格子（b2）、hint（提示）、solution（答案）、next（下一题）、help（帮助）或 quit（退出）。</translation>
    </message>
    <message>
      <source>The solution: {moves}</source>
      <translation>答案：{moves}</translation>
    </message>
    <message>
      <source>Name the idea, and then the move.</source>
      <translation>先提示思路，再提示着法。</translation>
    </message>
    <message>
      <source>Show the solution from here.</source>
      <translation>显示从这里开始的答案。</translation>
    </message>
    <message>
      <source>Go on to another puzzle.</source>
      <translation>做下一题。</translation>
    </message>
    <message>
      <source>Leave.</source>
      <translation>退出。</translation>
    </message>
    <message>
      <source>This puzzle is solved.</source>
      <translation>这道题已经解出来了。</translation>
    </message>
    <message>
      <source>That was the last problem in the file.</source>
      <translation>这是文件里的最后一题。</translation>
    </message>
    <message>
      <source>{game}, difficulty {number} of 5</source>
      <translation>{game}，难度 {number} / 5</translation>
    </message>
    <message>
      <source>Try again.</source>
      <translation>再试一次。</translation>
    </message>
    <message>
      <source>Try {cell}.</source>
      <translation>试试 {cell}。</translation>
    </message>
    <message>
      <source>The idea: {idea}. Type hint again for the move.</source>
      <translation>思路：{idea}。再输入 hint 可以看到着法。</translation>
    </message>
    <message>
      <source>The refutation: {moves}</source>
      <translation>反驳的变化：{moves}</translation>
    </message>
    <message>
      <source>Type next for another puzzle, or quit.</source>
      <translation>输入 next 做下一题，或 quit 退出。</translation>
    </message>
    <message>
      <source>Every game in it is damaged.</source>
      <translation>其中的每一局都已损坏。</translation>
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
      <source>After each move's grade stands X's chance of winning.</source>
      <translation>每步评级之后是 X 的胜率。</translation>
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
      <source>The game is over, so there is no move to search for.</source>
      <translation>对局已结束，没有可搜索的着法。</translation>
    </message>
    <message>
      <source>The win: {moves}</source>
      <translation>必胜变化：{moves}</translation>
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
      <source>Type a cell (b2), a row and a column (0 2), help or quit.</source>
      <translation>请输入格子（b2）、行号和列号（0 2）、help（帮助）或 quit（退出）。</translation>
    </message>
    <message>
      <source>{game}: {x} (X) against {o} (O).</source>
      <translation>{game}：{x}（X）对 {o}（O）。</translation>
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
      <source>The game is paused. Type go to let it go on.</source>
      <translation>对局已暂停。输入 go 继续。</translation>
    </message>
    <message>
      <source>Type new to play again, undo or quit.</source>
      <translation>输入 new 再来一局，undo 悔棋，quit 退出。</translation>
    </message>
    <message>
      <source>Type one of these: {choices}.</source>
      <translation>请输入其中之一：{choices}。</translation>
    </message>
    <message>
      <source>Time left: X {x}, O {o}.</source>
      <translation>剩余时间：X {x}，O {o}。</translation>
    </message>
    <message>
      <source>There are no hints until the opening is over.</source>
      <translation>开局结束之前没有提示。</translation>
    </message>
    <message>
      <source>The clock is stopped until you move, or type go.</source>
      <translation>计时已暂停，落子或输入 go 后继续。</translation>
    </message>
    <message>
      <source>Type hint again for the move.</source>
      <translation>再输入一次 hint 可看具体着法。</translation>
    </message>
    <message>
      <source>search the last position of this saved game</source>
      <translation>搜索这局棋的最后一个局面</translation>
    </message>
    <message>
      <source>search this tree of numbers</source>
      <translation>搜索这棵数字树</translation>
    </message>
    <message>
      <source>make up a tree of numbers</source>
      <translation>随机生成一棵数字树</translation>
    </message>
    <message>
      <source>how many plies to look ahead</source>
      <translation>向前看几层</translation>
    </message>
    <message>
      <source>ours, open-lines, or a FILE.py with evaluate(position), run with your rights</source>
      <translation>ours、open-lines，或定义了 evaluate(position) 的 FILE.py（以你的权限运行）</translation>
    </message>
    <message>
      <source>count a finished game as +1, 0 or -1, however soon it ends</source>
      <translation>终局一律记为 +1、0 或 -1，不论结束得多快</translation>
    </message>
    <message>
      <source>keep X as MAX, even where O is to move</source>
      <translation>即使轮到 O 走，也让 X 作 MAX</translation>
    </message>
    <message>
      <source>plain minimax</source>
      <translation>不剪枝的极小化极大搜索</translation>
    </message>
    <message>
      <source>try the moves in reading order</source>
      <translation>按从左到右、从上到下的顺序尝试着法</translation>
    </message>
    <message>
      <source>search a repeated position again</source>
      <translation>重复的局面也重新搜索</translation>
    </message>
    <message>
      <source>search one of the moves that mirror each other</source>
      <translation>互相对称的着法只搜索一个</translation>
    </message>
    <message>
      <source>draw each value for the side to move</source>
      <translation>按轮到的一方显示每个值</translation>
    </message>
    <message>
      <source>make a worksheet, with only the leaves filled in</source>
      <translation>生成练习纸，只填好叶节点</translation>
    </message>
    <message>
      <source>draw the search as it stands after N steps</source>
      <translation>画出搜索进行 N 步后的样子</translation>
    </message>
    <message>
      <source>save the tree as .svg, .png or .pdf</source>
      <translation>把树保存为 .svg、.png 或 .pdf</translation>
    </message>
    <message>
      <source>save the worksheet's answers, likewise</source>
      <translation>以同样方式保存练习纸的答案</translation>
    </message>
    <message>
      <source>--step chooses what is drawn, so it needs --out.</source>
      <translation>--step 决定画出哪一步，所以需要同时给出 --out。</translation>
    </message>
    <message>
      <source>--key gives a worksheet's answers, so it needs --blank.</source>
      <translation>--key 给出练习纸的答案，因此需要 --blank。</translation>
    </message>
    <message>
      <source>The worksheet and its key need a file each.</source>
      <translation>练习纸和答案需要各用一个文件。</translation>
    </message>
    <message>
      <source>Win</source>
      <translation>取胜</translation>
    </message>
    <message>
      <source>Block</source>
      <translation>阻挡</translation>
    </message>
    <message>
      <source>Threat</source>
      <translation>威胁</translation>
    </message>
    <message>
      <source>Fork</source>
      <translation>双杀</translation>
    </message>
    <message>
      <source>Stop a fork</source>
      <translation>阻止双杀</translation>
    </message>
    <message>
      <source>Forced win</source>
      <translation>必胜</translation>
    </message>
    <message>
      <source>The only move</source>
      <translation>唯一的一手</translation>
    </message>
    <message>
      <source>Avoid a line</source>
      <translation>避免连线</translation>
    </message>
    <message>
      <source>Join two lines</source>
      <translation>连起两条线</translation>
    </message>
    <message>
      <source>Take the key cell</source>
      <translation>抢占要点</translation>
    </message>
    <message>
      <source>Take the centre</source>
      <translation>占中心</translation>
    </message>
    <message>
      <source>Open three</source>
      <translation>活三</translation>
    </message>
    <message>
      <source>Stop an open three</source>
      <translation>挡活三</translation>
    </message>
    <message>
      <source>Four</source>
      <translation>冲四</translation>
    </message>
    <message>
      <source>Open four</source>
      <translation>活四</translation>
    </message>
    <message>
      <source>Four-three</source>
      <translation>四三</translation>
    </message>
    <message>
      <source>Two open threes</source>
      <translation>双活三</translation>
    </message>
    <message>
      <source>Two fours</source>
      <translation>双四</translation>
    </message>
    <message>
      <source>Run of fours</source>
      <translation>连续冲四</translation>
    </message>
    <message>
      <source>Run of threats</source>
      <translation>连续进攻</translation>
    </message>
    <message>
      <source>Forbidden cell</source>
      <translation>禁手</translation>
    </message>
    <message>
      <source>Win a board</source>
      <translation>拿下棋盘</translation>
    </message>
    <message>
      <source>Save a board</source>
      <translation>保住棋盘</translation>
    </message>
    <message>
      <source>Sending</source>
      <translation>送对手</translation>
    </message>
    <message>
      <source>Hold the draw</source>
      <translation>守和</translation>
    </message>
    <message>
      <source>Hold out</source>
      <translation>顽抗</translation>
    </message>
    <message>
      <source>Estimate</source>
      <translation>估值</translation>
    </message>
    <message>
      <source>"{text}" is not a puzzle.</source>
      <translation>“{text}”不是一道题目。</translation>
    </message>
    <message>
      <source>The search can prove neither a win nor a defence in it.</source>
      <translation>搜索既不能证明必胜，也找不到唯一的防守。</translation>
    </message>
    <message>
      <source>Problem {number} is passed over. {cause}</source>
      <translation>已跳过第 {number} 题。{cause}</translation>
    </message>
    <message>
      <source>{cell} wins the game.</source>
      <translation>{cell} 赢下这一局。</translation>
    </message>
    <message>
      <source>{me} can win with this move.</source>
      <translation>{me} 这一手就能赢。</translation>
    </message>
    <message>
      <source>{cell} cannot help. {them} has a four, and the block at {point} is forbidden, so {them} wins next move.</source>
      <translation>{cell} 也无济于事。{them}有冲四，而挡在 {point} 是禁手，所以{them}下一步获胜。</translation>
    </message>
    <message>
      <source>{them} has a four, and the block is forbidden. {them} wins next move.</source>
      <translation>{them}有冲四，而挡点是禁手。{them}下一步获胜。</translation>
    </message>
    <message>
      <source>{cell} makes a four that {them} may not block: {point} is forbidden.</source>
      <translation>{cell} 冲四，而 {them} 不能挡：{point} 是禁手。</translation>
    </message>
    <message>
      <source>{them} has a forbidden cell. Aim at it.</source>
      <translation>{them} 有禁手点，可以利用它。</translation>
    </message>
    <message>
      <source>{cell} makes an open four, and {them} can block only one end.</source>
      <translation>{cell} 形成活四，{them} 只能挡住一头。</translation>
    </message>
    <message>
      <source>{me} can make an open four.</source>
      <translation>{me} 可以做活四。</translation>
    </message>
    <message>
      <source>{cell} makes two fours at once, and {them} can block only one.</source>
      <translation>{cell} 同时形成两个四，{them} 只能挡住一个。</translation>
    </message>
    <message>
      <source>{me} can make two fours at once.</source>
      <translation>{me} 可以同时做两个四。</translation>
    </message>
    <message>
      <source>{cell} makes two threats at once, and {them} can block only one.</source>
      <translation>{cell} 同时形成两个威胁，{them} 只能挡住一个。</translation>
    </message>
    <message>
      <source>{me} can make two threats at once.</source>
      <translation>{me} 可以同时形成两个威胁。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}, where every move lets {me} win the game.</source>
      <translation>{cell} 把 {them} 送到{board}，在那里怎么下都会让 {me} 赢下这一局。</translation>
    </message>
    <message>
      <source>Send {them} to a board where every move is bad.</source>
      <translation>把 {them} 送到怎么下都吃亏的棋盘。</translation>
    </message>
    <message>
      <source>{cell} blocks a line that {them} is about to finish.</source>
      <translation>{cell} 挡住 {them} 即将连成的线。</translation>
    </message>
    <message>
      <source>{them} is about to finish a line.</source>
      <translation>{them} 马上就要连成一线。</translation>
    </message>
    <message>
      <source>{cell} blocks {them}'s four.</source>
      <translation>{cell} 挡住 {them} 的四。</translation>
    </message>
    <message>
      <source>{them} has a four.</source>
      <translation>{them} 有一个四。</translation>
    </message>
    <message>
      <source>{cell} blocks the line that would win {board} for {them}, and with it the game.</source>
      <translation>{cell} 挡住了一条线，否则 {them} 会拿下{board}并赢下这一局。</translation>
    </message>
    <message>
      <source>{them} is one mark away from winning the game.</source>
      <translation>{them} 只差一子就赢了。</translation>
    </message>
    <message>
      <source>{cell} makes a four-three: while {them} blocks the four, the open three still stands.</source>
      <translation>{cell} 形成四三：{them} 挡四之后，活三还在。</translation>
    </message>
    <message>
      <source>{me} can make a four and an open three at once.</source>
      <translation>{me} 可以同时做冲四和活三。</translation>
    </message>
    <message>
      <source>{cell} starts a run of fours. {them} may not block the last one, since {point} is then forbidden.</source>
      <translation>{cell} 开始连续冲四。{them} 不能挡最后一个四，因为那时 {point} 是禁手。</translation>
    </message>
    <message>
      <source>A run of fours can drive {them} onto a forbidden cell.</source>
      <translation>连续冲四可以把 {them} 逼到禁手点上。</translation>
    </message>
    <message>
      <source>{cell} starts a run of fours, each of which {them} must block.</source>
      <translation>{cell} 开始连续冲四，{them} 每一手都必须挡。</translation>
    </message>
    <message>
      <source>{me} can win with one four after another.</source>
      <translation>{me} 可以连续冲四取胜。</translation>
    </message>
    <message>
      <source>{cell} makes two open threes at once.</source>
      <translation>{cell} 同时形成两个活三。</translation>
    </message>
    <message>
      <source>{me} can make two open threes at once.</source>
      <translation>{me} 可以同时做两个活三。</translation>
    </message>
    <message>
      <source>{cell} starts a run of threes and fours that leaves {them} no free move.</source>
      <translation>{cell} 开始连续做活三和冲四，让 {them} 腾不出手。</translation>
    </message>
    <message>
      <source>{me} can win with one threat after another.</source>
      <translation>{me} 可以连续进攻取胜。</translation>
    </message>
    <message>
      <source>{cell} stops {them}'s open three before it becomes an open four.</source>
      <translation>{cell} 挡住 {them} 的活三，不让它成为活四。</translation>
    </message>
    <message>
      <source>{them} has an open three.</source>
      <translation>{them} 有一个活三。</translation>
    </message>
    <message>
      <source>{cell} takes the cell where {them} would make {shape}.</source>
      <translation>{cell} 抢占要点，否则 {them} 会在这里形成{shape}。</translation>
    </message>
    <message>
      <source>{them} is about to make {shape}.</source>
      <translation>{them} 正要形成{shape}。</translation>
    </message>
    <message>
      <source>{cell} keeps {them} from making {shape} at {point}.</source>
      <translation>{cell} 让 {them} 无法在 {point} 形成{shape}。</translation>
    </message>
    <message>
      <source>{cell} takes the cell where {them} would start a winning run of fours.</source>
      <translation>{cell} 抢占要点，否则 {them} 会从这里连续冲四取胜。</translation>
    </message>
    <message>
      <source>{them} threatens to win with a run of fours.</source>
      <translation>{them} 威胁连续冲四取胜。</translation>
    </message>
    <message>
      <source>{cell} breaks up the winning run of fours that {them} would start at {point}.</source>
      <translation>{cell} 破坏了 {them} 从 {point} 开始的连续冲四胜。</translation>
    </message>
    <message>
      <source>{cell} makes an open three, which {them} must answer.</source>
      <translation>{cell} 形成活三，{them} 必须应对。</translation>
    </message>
    <message>
      <source>{me} can make an open three.</source>
      <translation>{me} 可以做活三。</translation>
    </message>
    <message>
      <source>{cell} makes a four, which {them} must block.</source>
      <translation>{cell} 冲四，{them} 必须挡。</translation>
    </message>
    <message>
      <source>{me} can make a four.</source>
      <translation>{me} 可以冲四。</translation>
    </message>
    <message>
      <source>{cell} threatens {shape} at {point}.</source>
      <translation>{cell} 威胁在 {point} 形成{shape}。</translation>
    </message>
    <message>
      <source>{me} can prepare {shape}.</source>
      <translation>{me} 可以准备{shape}。</translation>
    </message>
    <message>
      <source>{cell} threatens a winning run of fours, from {point}.</source>
      <translation>{cell} 威胁从 {point} 开始连续冲四取胜。</translation>
    </message>
    <message>
      <source>{me} can prepare a run of fours.</source>
      <translation>{me} 可以准备连续冲四。</translation>
    </message>
    <message>
      <source>{cell} wins {board}. Now {other} would make three boards in a row.</source>
      <translation>{cell} 拿下{board}。再拿下{other}就能三个棋盘连成一线。</translation>
    </message>
    <message>
      <source>{me} can win a board.</source>
      <translation>{me} 可以拿下一个棋盘。</translation>
    </message>
    <message>
      <source>{cell} wins {board}, which {them} needed for three boards in a row.</source>
      <translation>{cell} 拿下{board}，{them} 正需要它来连成三个棋盘。</translation>
    </message>
    <message>
      <source>{cell} wins {board}.</source>
      <translation>{cell} 赢得{board}。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}, where every move gives {me} a board or a free choice.</source>
      <translation>{cell} 把 {them} 送到{board}，在那里怎么下都会让 {me} 拿下一个棋盘或任选棋盘。</translation>
    </message>
    <message>
      <source>{cell} forces a win in at most {moves} moves.</source>
      <translation>{cell} 最多 {moves} 手必胜。</translation>
    </message>
    <message>
      <source>{me} can force a win.</source>
      <translation>{me} 有必胜的下法。</translation>
    </message>
    <message>
      <source>{cell} stops a fork: {them} was about to make two threats at once.</source>
      <translation>{cell} 阻止双杀：{them} 正要同时形成两个威胁。</translation>
    </message>
    <message>
      <source>{them} is about to make two threats at once.</source>
      <translation>{them} 正要同时形成两个威胁。</translation>
    </message>
    <message>
      <source>{cell} makes a threat, so {them} must block instead of forking.</source>
      <translation>{cell} 形成威胁，{them} 只能去挡，来不及做双杀。</translation>
    </message>
    <message>
      <source>{cell} is the only move that holds the draw.</source>
      <translation>只有下 {cell} 才能守和。</translation>
    </message>
    <message>
      <source>Every move but one loses by force.</source>
      <translation>除了一手之外，其他着法都必败。</translation>
    </message>
    <message>
      <source>{cell} blocks {them}'s line in {board}.</source>
      <translation>{cell} 挡住 {them} 在{board}的一条线。</translation>
    </message>
    <message>
      <source>{them} is one mark away from winning a board.</source>
      <translation>{them} 只差一子就能拿下一个棋盘。</translation>
    </message>
    <message>
      <source>{cell} is the only move that may hold: all the others lose by force.</source>
      <translation>{cell} 是唯一可能守住的一手：其他着法都必败。</translation>
    </message>
    <message>
      <source>All moves but one are proven to lose.</source>
      <translation>除了一手之外，其他着法都已证明会输。</translation>
    </message>
    <message>
      <source>{cell} stays clear of the lines that would lose.</source>
      <translation>{cell} 避开了会输棋的连线。</translation>
    </message>
    <message>
      <source>Some moves would finish a line, and lose.</source>
      <translation>有些着法会连成一线而输棋。</translation>
    </message>
    <message>
      <source>{cell} threatens to finish a line.</source>
      <translation>{cell} 之后，再下一手就能连成线。</translation>
    </message>
    <message>
      <source>{me} can threaten to finish a line.</source>
      <translation>{me} 可以威胁连成一线。</translation>
    </message>
    <message>
      <source>{cell} prepares a fork: two threats at once, at {point}.</source>
      <translation>{cell} 准备双杀：下一手在 {point} 同时形成两个威胁。</translation>
    </message>
    <message>
      <source>{me} can prepare a fork.</source>
      <translation>{me} 可以准备双杀。</translation>
    </message>
    <message>
      <source>{cell} joins two of {me}'s lines, and each can still grow to five.</source>
      <translation>{cell} 连起 {me} 的两条线，每条都还能长成五子。</translation>
    </message>
    <message>
      <source>Look for a cell where two of {me}'s lines cross.</source>
      <translation>找一找 {me} 的两条线相交的格子。</translation>
    </message>
    <message>
      <source>{them} would like to make {shape}. Get there first.</source>
      <translation>{them} 想形成{shape}。抢先一步。</translation>
    </message>
    <message>
      <source>{cell} threatens to win {board}, and with it the game.</source>
      <translation>{cell} 威胁拿下{board}并赢下这一局。</translation>
    </message>
    <message>
      <source>{me} can threaten to win the game.</source>
      <translation>{me} 可以威胁赢下这一局。</translation>
    </message>
    <message>
      <source>{cell} makes two threats at once in {board}.</source>
      <translation>{cell} 在{board}同时形成两个威胁。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} win the game in {other}.</source>
      <translation>{cell} 把 {them} 送到{board}。多数着法让得更多：{point} 会让 {them} 在{other}赢下这一局。</translation>
    </message>
    <message>
      <source>Most moves here give something away. Mind where you send {them}.</source>
      <translation>这里多数着法都会吃亏。留意把 {them} 送到哪里。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} win {other}.</source>
      <translation>{cell} 把 {them} 送到{board}。多数着法让得更多：{point} 会让 {them} 拿下{other}。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} choose any board.</source>
      <translation>{cell} 把 {them} 送到{board}。多数着法让得更多：{point} 会让 {them} 任选棋盘。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} make two threats at once in {other}.</source>
      <translation>{cell} 把 {them} 送到{board}。多数着法让得更多：{point} 会让 {them} 在{other}同时形成两个威胁。</translation>
    </message>
    <message>
      <source>{cell} threatens to win {board}. {point} makes a threat too, but would give {them} a board or a free choice.</source>
      <translation>{cell} 威胁拿下{board}。{point} 也能形成威胁，但会让 {them} 拿下一个棋盘或任选棋盘。</translation>
    </message>
    <message>
      <source>{me} can threaten to win a board.</source>
      <translation>{me} 可以威胁拿下一个棋盘。</translation>
    </message>
    <message>
      <source>{cell} threatens to win {board}, and cuts {them}'s line there.</source>
      <translation>{cell} 威胁拿下{board}，同时切断 {them} 在那里的一条线。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}. Winning it at {point} would give {me} a board or a free choice.</source>
      <translation>{cell} 把 {them} 送到{board}。若在 {point} 拿下它，{me} 就能拿下一个棋盘或任选棋盘。</translation>
    </message>
    <message>
      <source>Send {them} to a board where the natural move has a price.</source>
      <translation>把 {them} 送到顺手的着法要付出代价的棋盘。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}. Blocking there at {point} would give {me} a board or a free choice.</source>
      <translation>{cell} 把 {them} 送到{board}。若在 {point} 挡，{me} 就能拿下一个棋盘或任选棋盘。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}, where most moves give {me} a board or a free choice.</source>
      <translation>{cell} 把 {them} 送到{board}，那里的多数着法都会让 {me} 拿下一个棋盘或任选棋盘。</translation>
    </message>
    <message>
      <source>{cell} makes two in a row, and threatens to win {board}.</source>
      <translation>{cell} 连成两子，威胁拿下{board}。</translation>
    </message>
    <message>
      <source>{cell} takes the cell where {them} would make two threats in {board}.</source>
      <translation>{cell} 抢占要点，否则 {them} 会在{board}形成两个威胁。</translation>
    </message>
    <message>
      <source>{them} has begun a line in {board}.</source>
      <translation>{them} 在{board}起头了一条线。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} block {me}'s line in {other}.</source>
      <translation>{cell} 把 {them} 送到{board}。多数着法让得更多：{point} 会让 {them} 挡住 {me} 在{other}的一条线。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}. Most moves give more away: {point} would let {them} make two in a row in {other}.</source>
      <translation>{cell} 把 {them} 送到{board}。多数着法让得更多：{point} 会让 {them} 在{other}连成两子。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}, which can no longer be part of a line of boards for {them}.</source>
      <translation>{cell} 把 {them} 送到{board}，{them} 已无法用它连成三个棋盘。</translation>
    </message>
    <message>
      <source>Send {them} to a board that is of no use to them.</source>
      <translation>把 {them} 送到对其没有用的棋盘。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}, which is on fewer lines of boards than most other choices.</source>
      <translation>{cell} 把 {them} 送到{board}，经过它的大棋盘连线比多数其他去处都少。</translation>
    </message>
    <message>
      <source>Send {them} to a board that matters less.</source>
      <translation>把 {them} 送到不那么要紧的小棋盘。</translation>
    </message>
    <message>
      <source>{cell} takes the centre, where lines have the most room.</source>
      <translation>{cell} 占住中心，那里最便于连线。</translation>
    </message>
    <message>
      <source>Begin where lines have the most room.</source>
      <translation>从最便于连线的地方开始。</translation>
    </message>
    <message>
      <source>{cell} takes the centre of {board}, where four lines cross.</source>
      <translation>{cell} 占住{board}的中心，那里有四条线相交。</translation>
    </message>
    <message>
      <source>Take the cell that lies on the most lines.</source>
      <translation>占住经过的线最多的那一格。</translation>
    </message>
    <message>
      <source>{cell} cuts the line that {them} has begun in {board}.</source>
      <translation>{cell} 切断 {them} 在{board}刚起头的一条线。</translation>
    </message>
    <message>
      <source>{cell} sends {them} to {board}, where {me} already holds the centre.</source>
      <translation>{cell} 把 {them} 送到{board}，那里的中心已被 {me} 占住。</translation>
    </message>
    <message>
      <source>Send {them} to a board where {me} has a head start.</source>
      <translation>把 {them} 送到 {me} 已经占先的棋盘。</translation>
    </message>
    <message>
      <source>{cell} leads to a draw if both sides play their best.</source>
      <translation>{cell} 之后，双方都下最佳着法则为和棋。</translation>
    </message>
    <message>
      <source>{me} can hold the draw.</source>
      <translation>{me} 可以守和。</translation>
    </message>
    <message>
      <source>{cell} is worth a try, but {them} can force a win against any move.</source>
      <translation>{cell} 值得一试，但无论怎么下 {them} 都必胜。</translation>
    </message>
    <message>
      <source>{them} can force a win. Make it hard to find.</source>
      <translation>{them} 必胜。尽量给对方出难题。</translation>
    </message>
    <message>
      <source>{cell} is the coach's choice.</source>
      <translation>{cell} 是教练的选择。</translation>
    </message>
    <message>
      <source>The coach has no tactic to name here, only a move that it likes.</source>
      <translation>这里教练说不出战术，只有一手它看好的棋。</translation>
    </message>
    <message>
      <source>The engine for the big games was not built from this source, or not for this system. Install the app again, or in its folder run: make run</source>
      <translation>大棋盘的引擎不是由这份源代码构建的，或不是为本系统构建的。请重新安装，或在程序目录中运行：make run</translation>
    </message>
    <message>
      <source>"{value}" is not a number of seconds.</source>
      <translation>“{value}”不是有效的秒数。</translation>
    </message>
    <message>
      <source>The number of candidates must be a whole number from 1 up.</source>
      <translation>候选着法的数量必须是不小于 1 的整数。</translation>
    </message>
    <message>
      <source>{name} must be {kind}, not {value}.</source>
      <translation>{name} 必须是{kind}，而不是 {value}。</translation>
    </message>
    <message>
      <source>True or False</source>
      <translation>True 或 False</translation>
    </message>
    <message>
      <source>The record is cut short here.</source>
      <translation>棋谱在这里中断了。</translation>
    </message>
    <message>
      <source>Expected a move like B(H,8).</source>
      <translation>这里应当是形如 B(H,8) 的着法。</translation>
    </message>
    <message>
      <source>Its encoding was guessed to be {encoding}. If names or comments look wrong, save it as UTF-8.</source>
      <translation>它的编码是猜测的：{encoding}。如果名字或注释显示不对，请把它另存为 UTF-8。</translation>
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
      <source>The system says: {message}.</source>
      <translation>系统提示：{message}。</translation>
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
      <source>There is no such file or folder.</source>
      <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
      <source>Permission is denied.</source>
      <translation>没有权限。</translation>
    </message>
    <message>
      <source>It is read-only.</source>
      <translation>它是只读的。</translation>
    </message>
    <message>
      <source>It is a folder, so there is no game in it.</source>
      <translation>这是文件夹，里面没有棋谱。</translation>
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
      <source>It is {format}, which does not open here. These do: game text (.ttt, .txt), SGF (.sgf), Piskvork (.psq), RenLib (.lib) and RenjuNet (.rif).</source>
      <translation>这是{format}，无法在此打开。可以打开的有：棋谱文本（.ttt、.txt）、SGF（.sgf）、Piskvork（.psq）、RenLib（.lib）和 RenjuNet（.rif）。</translation>
    </message>
    <message>
      <source>It holds several games, {count:,} in all. The first was read.</source>
      <translation>其中有多局棋，共 {count:,} 局。已读取第一局。</translation>
    </message>
    <message>
      <source>A file can hold {most:,} games.</source>
      <translation>一个文件最多可容纳 {most:,} 局。</translation>
    </message>
    <message>
      <source>Game {number}: {cause}</source>
      <translation>第 {number} 局：{cause}</translation>
    </message>
    <message>
      <source>There is no game {number}. It holds {count}.</source>
      <translation>没有第 {number} 局。其中共有 {count} 局。</translation>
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
      <source>It was played under the rules "{name}", which we do not play. We play free style, standard Gomoku and Renju.</source>
      <translation>这局棋用的是“{name}”规则，这里不支持。支持的有无禁手五子棋、标准五子棋和连珠。</translation>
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
      <source>Passing is not played here.</source>
      <translation>这里不能停一手。</translation>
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
      <source>It is larger than {most} MB. Split it into several.</source>
      <translation>它超过了 {most} MB。请拆分成几个文件。</translation>
    </message>
    <message>
      <source>A game can hold {most:,} moves, with its variations.</source>
      <translation>一局棋连同变化最多 {most:,} 步。</translation>
    </message>
    <message>
      <source>Move {number} ({move}): {cause}</source>
      <translation>第 {number} 手（{move}）：{cause}</translation>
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
      <source>psq has no place for variations, comments, labels or a review.</source>
      <translation>psq 无法保存变化、注释、标记或复盘。</translation>
    </message>
    <message>
      <source>psq has no place for how a game ended off the board.</source>
      <translation>psq 无法保存在棋盘之外判定的结局。</translation>
    </message>
    <message>
      <source>psq has no place for the names of people.</source>
      <translation>psq 无法保存人名。</translation>
    </message>
    <message>
      <source>Expected one move a line, as x,y, with no other line between moves.</source>
      <translation>每行应为一手棋，写作 x,y，着法之间不能夹有其他内容。</translation>
    </message>
    <message>
      <source>The RenLib library is damaged or cut short.</source>
      <translation>这个 RenLib 棋谱库已损坏或不完整。</translation>
    </message>
    <message>
      <source>Move {number} ({move}) is forbidden, and loses the game.</source>
      <translation>第 {number} 手（{move}）是禁手，判负。</translation>
    </message>
    <message>
      <source>The game ended at move {number}.</source>
      <translation>对局已在第 {number} 手结束。</translation>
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
      <source>It declares an XML entity, which a database never does.</source>
      <translation>它声明了 XML 实体，而棋谱数据库从不这样做。</translation>
    </message>
    <message>
      <source>The database is damaged or cut short here.</source>
      <translation>数据库在此处损坏或被截断。</translation>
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
      <source>SGF holds only games of five in a row. Save this one as .ttt.</source>
      <translation>SGF 只能保存五子棋。请把这局棋保存为 .ttt。</translation>
    </message>
    <message>
      <source>The date was left out, since SGF takes only one like 2026-12-25.</source>
      <translation>日期已略去，因为 SGF 只接受 2026-12-25 这样的日期。</translation>
    </message>
    <message>
      <source>The SGF is damaged or cut short here.</source>
      <translation>SGF 在这里损坏或中断了。</translation>
    </message>
    <message>
      <source>Stones may be missing: {names} seem to hold some, and are not read here.</source>
      <translation>可能缺少棋子：{names} 里似乎有棋子，但这里不读取它们。</translation>
    </message>
    <message>
      <source>A game can hold {most:,} labels, shapes and other values.</source>
      <translation>一局棋最多可有 {most:,} 个标签、图形和其他值。</translation>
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
      <source>Its passes were left out.</source>
      <translation>其中的停着已略去。</translation>
    </message>
    <message>
      <source>That is not a point in SGF.</source>
      <translation>这不是 SGF 的坐标。</translation>
    </message>
    <message>
      <source>The players and results of its variations were kept as comments.</source>
      <translation>各变化的棋手和结果已保留为评注。</translation>
    </message>
    <message>
      <source>Its rules, "{name}", are not known here.</source>
      <translation>无法识别它的规则“{name}”。</translation>
    </message>
    <message>
      <source>This is a game of Go, not five in a row. If that is wrong, write GM[4] in it.</source>
      <translation>这是围棋棋谱，不是五子棋。如果判断有误，请在其中写上 GM[4]。</translation>
    </message>
    <message>
      <source>GM[{kind}] is not five in a row.</source>
      <translation>GM[{kind}] 不是五子棋。</translation>
    </message>
    <message>
      <source>Its set-up stones were played as opening moves.</source>
      <translation>其中的预设棋子已作为开局着法下出。</translation>
    </message>
    <message>
      <source>{sentence} {next}</source>
      <translation>{sentence}{next}</translation>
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
      <source>The opening's choices were left out. {cause}</source>
      <translation>已略去开局中的选择。{cause}</translation>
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
      <source>A second game starts here. Begin each with its tags, after a blank line.</source>
      <translation>这里开始了第二局。请在每局之前空一行，并以标签开头。</translation>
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
      <source>"{text}" is not a clock. Write minutes, and seconds a move, as in 5+3. Each can be up to {most}.</source>
      <translation>“{text}”不是计时设置。请写分钟数和每手加秒数，例如 5+3。两者最大都是 {most}。</translation>
    </message>
    <message>
      <source>The opening is over, so there is nothing to choose.</source>
      <translation>开局已经结束，没有可选的了。</translation>
    </message>
    <message>
      <source>There is no opening rule "{name}". Choose from {names}.</source>
      <translation>没有名为“{name}”的开局规则。可选：{names}。</translation>
    </message>
    <message>
      <source>The choices do not lead to the moves of the game.</source>
      <translation>这些选择与对局的着法不符。</translation>
    </message>
    <message>
      <source>Choose one of these: {choices}.</source>
      <translation>请从这些中选一个：{choices}。</translation>
    </message>
    <message>
      <source>{cell} is too far from the centre for this stone.</source>
      <translation>对这一子来说，{cell} 离中心太远。</translation>
    </message>
    <message>
      <source>{rule} is not played at {game}. Try {usual}.</source>
      <translation>{game} 不使用 {rule}。请试试 {usual}。</translation>
    </message>
    <message>
      <source>{cell} is on offer already.</source>
      <translation>{cell} 已经是打点了。</translation>
    </message>
    <message>
      <source>{cell} is a mirror image of a move on offer.</source>
      <translation>{cell} 与已有的打点对称。</translation>
    </message>
    <message>
      <source>At {width}×{height} it is too big for PNG. Save it as SVG.</source>
      <translation>图片有 {width}×{height}，对 PNG 来说太大。请保存为 SVG。</translation>
    </message>
    <message>
      <source>It is too wide to be read on a page. Save it as SVG.</source>
      <translation>它太宽，放在一页上无法看清。请保存为 SVG。</translation>
    </message>
    <message>
      <source>A picture's name must end in .png, .svg or .pdf.</source>
      <translation>图片的文件名必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
      <source>on offer</source>
      <translation>打点</translation>
    </message>
    <message>
      <source>a stored move</source>
      <translation>已保存的着法</translation>
    </message>
    <message>
      <source>Looking for a hint…</source>
      <translation>正在寻找提示…</translation>
    </message>
    <message>
      <source>Reviewed: {done} of {total} moves.</source>
      <translation>已复盘 {done} 手，共 {total} 手。</translation>
    </message>
    <message>
      <source>Step {number} of {total}.</source>
      <translation>第 {number} 步，共 {total} 步。</translation>
    </message>
    <message>
      <source>Step through</source>
      <translation>逐手演示</translation>
    </message>
    <message>
      <source>{mark} to move.</source>
      <translation>轮到 {mark} 走。</translation>
    </message>
    <message>
      <source>Looking for the win after that move…</source>
      <translation>正在寻找这一手之后的胜法…</translation>
    </message>
    <message>
      <source>After that move, the search has not found a win for {mark}.</source>
      <translation>这一手之后，搜索没有找到 {mark} 的胜法。</translation>
    </message>
    <message>
      <source>Click any cell to try your own defence.</source>
      <translation>点任意一格，试试你自己的防守。</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>返回</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>Show the move</source>
      <translation>显示着法</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>保留</translation>
    </message>
    <message>
      <source>Looking for the move that decided the game…</source>
      <translation>正在找决定胜负的那一手…</translation>
    </message>
    <message>
      <source>The trouble began earlier.</source>
      <translation>麻烦其实更早就开始了。</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>再试一次</translation>
    </message>
    <message>
      <source>Learn this</source>
      <translation>学这一招</translation>
    </message>
    <message>
      <source>Tell me more</source>
      <translation>再多讲讲</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>复盘</translation>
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
      <source>Fox</source>
      <translation>狐狸</translation>
    </message>
    <message>
      <source>Panda</source>
      <translation>熊猫</translation>
    </message>
    <message>
      <source>Fish</source>
      <translation>小鱼</translation>
    </message>
    <message>
      <source>Ladybird</source>
      <translation>瓢虫</translation>
    </message>
    <message>
      <source>Rocket</source>
      <translation>火箭</translation>
    </message>
    <message>
      <source>Flower</source>
      <translation>花朵</translation>
    </message>
    <message>
      <source>Sun</source>
      <translation>太阳</translation>
    </message>
    <message>
      <source>Boat</source>
      <translation>小船</translation>
    </message>
    <message>
      <source>thinking</source>
      <translation>在思考</translation>
    </message>
    <message>
      <source>happy</source>
      <translation>很开心</translation>
    </message>
    <message>
      <source>sad</source>
      <translation>很难过</translation>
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
      <source>Made with Python and Qt. PyQt6 is under the GNU GPL, version 3.</source>
      <translation>用 Python 和 Qt 制作。PyQt6 采用 GNU GPL 第 3 版许可。</translation>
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
      <source>Enter</source>
      <translation>回车</translation>
    </message>
    <message>
      <source>After a game: play again</source>
      <translation>一局结束后：再来一局</translation>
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
      <source>Wait a moment: it is the computer's turn.</source>
      <translation>请稍等：现在轮到电脑。</translation>
    </message>
    <message>
      <source>The settings could not be saved, so they hold for this run only.</source>
      <translation>设置无法保存，只在本次运行中有效。</translation>
    </message>
    <message>
      <source>A bot is a file of code that plays. Check tries it in positions whose values are proven, and shows the smallest one that it gets wrong.</source>
      <translation>机器人是一个会下棋的代码文件。“检查”会用结果已被证明的局面来考它，并显示它下错的最小局面。</translation>
    </message>
    <message>
      <source>Checking {name}…</source>
      <translation>正在检查 {name}…</translation>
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
      <source>Edit {file} in any editor, save it, and check it again.</source>
      <translation>用任意编辑器修改 {file}，保存后再检查一次。</translation>
    </message>
    <message>
      <source>A bot is a program, and runs with your rights. Choose only files that you trust.</source>
      <translation>机器人是程序，会以你的权限运行。请只选择你信任的文件。</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>检查</translation>
    </message>
    <message>
      <source>Choose a bot</source>
      <translation>选择机器人</translation>
    </message>
    <message>
      <source>New bot</source>
      <translation>新建机器人</translation>
    </message>
    <message>
      <source>Example: wins or blocks, or else plays at random</source>
      <translation>示例：能赢就赢，该堵就堵，否则随机落子</translation>
    </message>
    <message>
      <source>Example: an evaluation that counts open lines</source>
      <translation>示例：计算开放线的估值函数</translation>
    </message>
    <message>
      <source>cut</source>
      <translation>已剪枝</translation>
    </message>
    <message>
      <source>more</source>
      <translation>更多</translation>
    </message>
    <message>
      <source>moves</source>
      <translation>步</translation>
    </message>
    <message>
      <source>Answer key</source>
      <translation>答案</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>名字</translation>
    </message>
    <message>
      <source>minimax.md</source>
      <translation>minimax.zh-CN.md</translation>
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
      <source>A position</source>
      <translation>局面</translation>
    </message>
    <message>
      <source>A tree of numbers</source>
      <translation>数字树</translation>
    </message>
    <message>
      <source>That move ends the game, so nothing would be left to search.</source>
      <translation>这步棋会结束对局，之后就没有可搜索的了。</translation>
    </message>
    <message>
      <source>Python files</source>
      <translation>Python 文件</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <source>Practice</source>
      <translation>练习</translation>
    </message>
    <message>
      <source>Bots</source>
      <translation>机器人</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>课程</translation>
    </message>
    <message>
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <source>Root</source>
      <translation>根</translation>
    </message>
    <message>
      <source>to move</source>
      <translation>该下了</translation>
    </message>
    <message>
      <source>Save as a picture…</source>
      <translation>保存为图片…</translation>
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
      <source>PDF page</source>
      <translation>PDF 页面</translation>
    </message>
    <message>
      <source>Save the tree as a picture</source>
      <translation>把搜索树保存为图片</translation>
    </message>
    <message>
      <source>Expand all</source>
      <translation>全部展开</translation>
    </message>
    <message>
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>适应窗口</translation>
    </message>
    <message>
      <source>Erase what I wrote</source>
      <translation>清除我写的内容</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>正在搜索…</translation>
    </message>
    <message>
      <source>Use depth {depth}</source>
      <translation>改用深度 {depth}</translation>
    </message>
    <message>
      <source>Answers</source>
      <translation>看答案</translation>
    </message>
    <message>
      <source>My work</source>
      <translation>我的解答</translation>
    </message>
    <message>
      <source>The tree is too big to show whole. Choose a smaller depth to see all of it.</source>
      <translation>搜索树太大，无法全部显示。想看到全貌，请选择较小的深度。</translation>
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
      <source>Second chances ({count})</source>
      <translation>再练一次（{count}）</translation>
    </message>
    <message>
      <source>Any theme</source>
      <translation>任意主题</translation>
    </message>
    <message>
      <source>Your own difficulty</source>
      <translation>适合你的难度</translation>
    </message>
    <message>
      <source>Puzzles</source>
      <translation>做题</translation>
    </message>
    <message>
      <source>Next: {step}</source>
      <translation>下一步：{step}</translation>
    </message>
    <message>
      <source>Puzzle of the day</source>
      <translation>每日一题</translation>
    </message>
    <message>
      <source>Difficulty {number} of 5</source>
      <translation>难度 {number} / 5</translation>
    </message>
    <message>
      <source>{won} won ({helped} with help), {drawn} drawn, {lost} lost</source>
      <translation>胜 {won}（{helped} 局有帮助），和 {drawn}，负 {lost}</translation>
    </message>
    <message>
      <source>next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>done</source>
      <translation>已完成</translation>
    </message>
    <message>
      <source>Checking your move…</source>
      <translation>正在检查你的着法…</translation>
    </message>
    <message>
      <source>Good move!</source>
      <translation>好棋！</translation>
    </message>
    <message>
      <source>Try the star, on {cell}.</source>
      <translation>试试 {cell} 上的星星。</translation>
    </message>
    <message>
      <source>Hint</source>
      <translation>提示</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>看答案</translation>
    </message>
    <message>
      <source>Next mistake</source>
      <translation>下一处失误</translation>
    </message>
    <message>
      <source>Working out the next problem…</source>
      <translation>正在准备下一题…</translation>
    </message>
    <message>
      <source>Play from here</source>
      <translation>从这里续下</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一题</translation>
    </message>
    <message>
      <source>Study it</source>
      <translation>研究它</translation>
    </message>
    <message>
      <source>{game} – Tic-tac-toe</source>
      <translation>{game} – 井字棋</translation>
    </message>
    <message>
      <source>That was your first game! Would you like a picture and a name?</source>
      <translation>你下完第一局啦！想选个头像、起个名字吗？</translation>
    </message>
    <message>
      <source>What the bot prints is in the Lab, under Bots.</source>
      <translation>机器人打印的内容在实验室的“机器人”页里。</translation>
    </message>
    <message>
      <source>Yes, please</source>
      <translation>好呀</translation>
    </message>
    <message>
      <source>Undo brings back your unfinished game.</source>
      <translation>按悔棋可以回到你没下完的那一局。</translation>
    </message>
    <message>
      <source>Your goal: {step}.</source>
      <translation>你的目标：{step}。</translation>
    </message>
    <message>
      <source>This is a copy of the game, turned to fit your board.</source>
      <translation>这是该对局的副本，已按你的棋盘转好方向。</translation>
    </message>
    <message>
      <source>The computer could not move. Choose Move now to let it try again.</source>
      <translation>电脑没能落子。选择“立即落子”让它再试一次。</translation>
    </message>
    <message>
      <source>Depth {depth}.</source>
      <translation>深度 {depth}。</translation>
    </message>
    <message>
      <source>Your first win against {name}!</source>
      <translation>这是你第一次赢{name}！</translation>
    </message>
    <message>
      <source>The game is paused.</source>
      <translation>对局已暂停。</translation>
    </message>
    <message>
      <source>The clock is stopped.</source>
      <translation>计时已暂停。</translation>
    </message>
    <message>
      <source>{result} The game is over.</source>
      <translation>{result}这局已经结束。</translation>
    </message>
    <message>
      <source>Use the buttons. {wanted}</source>
      <translation>请使用按钮。{wanted}</translation>
    </message>
    <message>
      <source>Play {name}</source>
      <translation>和{name}下</translation>
    </message>
    <message>
      <source>Go on</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Play again</source>
      <translation>再来一局</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>走一步</translation>
    </message>
    <message>
      <source>Move now</source>
      <translation>立即落子</translation>
    </message>
    <message>
      <source>Why?</source>
      <translation>为什么？</translation>
    </message>
    <message>
      <source>Play</source>
      <translation>对弈</translation>
    </message>
    <message>
      <source>You</source>
      <translation>你</translation>
    </message>
    <message>
      <source>A guest</source>
      <translation>客人</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>&amp;Fewer choices</source>
      <translation>收起选项(&amp;F)</translation>
    </message>
    <message>
      <source>&amp;More choices</source>
      <translation>更多选项(&amp;M)</translation>
    </message>
    <message>
      <source>beaten</source>
      <translation>已战胜</translation>
    </message>
    <message>
      <source>My name and picture…</source>
      <translation>我的名字和头像…</translation>
    </message>
    <message>
      <source>Someone new…</source>
      <translation>新玩家…</translation>
    </message>
    <message>
      <source>Remove {name}?</source>
      <translation>移除 {name}？</translation>
    </message>
    <message>
      <source>Their games stay in the library, under their name. Their puzzles and scores go.</source>
      <translation>他们的对局会留在棋谱库里，名字不变。习题进度和比分不再保留。</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>{mark}: {name}</source>
      <translation>{mark}：{name}</translation>
    </message>
    <message>
      <source>{time} left</source>
      <translation>剩余 {time}</translation>
    </message>
    <message>
      <source>winner</source>
      <translation>胜者</translation>
    </message>
    <message>
      <source>{count} drawn</source>
      <translation>{count} 和</translation>
    </message>
    <message>
      <source>Who is playing?</source>
      <translation>谁在下棋？</translation>
    </message>
    <message>
      <source>Choose an opponent</source>
      <translation>选择对手</translation>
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
      <source>The computer</source>
      <translation>电脑</translation>
    </message>
    <message>
      <source>depth {depth}</source>
      <translation>深度 {depth}</translation>
    </message>
    <message>
      <source>These are the first {count:,}. Add them all to the library to search the rest.</source>
      <translation>这里是前 {count:,} 局。全部加入棋谱库后即可搜索其余对局。</translation>
    </message>
    <message>
      <source>It holds {count:,} games.</source>
      <translation>其中有 {count:,} 局。</translation>
    </message>
    <message>
      <source>the clipboard</source>
      <translation>剪贴板</translation>
    </message>
    <message>
      <source>Damaged, and left out: {count}.</source>
      <translation>已损坏而略过：{count} 局。</translation>
    </message>
    <message>
      <source>Mark {cell}</source>
      <translation>标记 {cell}</translation>
    </message>
    <message>
      <source>Label…</source>
      <translation>文字标记…</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>未结束</translation>
    </message>
    <message>
      <source>{mark} won</source>
      <translation>{mark} 胜</translation>
    </message>
    <message>
      <source>The label for {cell}:</source>
      <translation>{cell} 的标记文字：</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>清除</translation>
    </message>
    <message>
      <source>{x} won {x_wins}, drawn {draws}, {o} won {o_wins}</source>
      <translation>{x} 胜 {x_wins}，和 {draws}，{o} 胜 {o_wins}</translation>
    </message>
    <message>
      <source>in the tree</source>
      <translation>谱中有</translation>
    </message>
    <message>
      <source>Games: {count:,}.</source>
      <translation>对局数：{count:,}。</translation>
    </message>
    <message>
      <source>Delete {count:,} games?</source>
      <translation>删除 {count:,} 局棋？</translation>
    </message>
    <message>
      <source>My games</source>
      <translation>我的对局</translation>
    </message>
    <message>
      <source>All games</source>
      <translation>全部对局</translation>
    </message>
    <message>
      <source>Any kind of game</source>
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
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <source>This cannot be undone.</source>
      <translation>此操作无法撤销。</translation>
    </message>
    <message>
      <source>From {file}</source>
      <translation>来自 {file}</translation>
    </message>
    <message>
      <source>Imported games are under All games.</source>
      <translation>导入的对局在“全部对局”里。</translation>
    </message>
    <message>
      <source>Deleting…</source>
      <translation>正在删除…</translation>
    </message>
    <message>
      <source>Reviewing the game…</source>
      <translation>正在复盘…</translation>
    </message>
    <message>
      <source>Move {number}: {grade}.</source>
      <translation>第 {number} 手：{grade}。</translation>
    </message>
    <message>
      <source>A variation.</source>
      <translation>变化。</translation>
    </message>
    <message>
      <source>The opening is {name}.</source>
      <translation>开局是{name}。</translation>
    </message>
    <message>
      <source>Try any move.</source>
      <translation>可以试任何一手。</translation>
    </message>
    <message>
      <source>This is a new study. The library keeps the game as it was played.</source>
      <translation>这是一份新的研究。原来的对局仍照原样留在棋谱库里。</translation>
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
      <source>{mark} is winning</source>
      <translation>{mark} 占优</translation>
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
      <source>in any open board</source>
      <translation>任一未结束的小棋盘</translation>
    </message>
    <message>
      <source>Erase a mark to play on.</source>
      <translation>擦掉一个棋子才能继续下。</translation>
    </message>
    <message>
      <source>Correct the set-up. Moves that stay legal are kept.</source>
      <translation>请修改摆放的局面。仍然合法的着法会保留。</translation>
    </message>
    <message>
      <source>Play it</source>
      <translation>对弈</translation>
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
      <source>This comment is too long to edit here. It begins:</source>
      <translation>这条注释太长，不能在这里编辑。它的开头是：</translation>
    </message>
    <message>
      <source>Best moves for {mark}</source>
      <translation>{mark} 的最佳着法</translation>
    </message>
    <message>
      <source>≈ marks an estimate of the chance of winning.</source>
      <translation>≈ 表示胜率的估计值。</translation>
    </message>
    <message>
      <source>A comment can hold {most:,} characters.</source>
      <translation>一条注释最多 {most:,} 个字符。</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>分析</translation>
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
      <source>{file} holds {count:,} games.</source>
      <translation>{file} 里有 {count:,} 局棋。</translation>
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
      <source>Replace all {count:,}</source>
      <translation>替换全部 {count:,} 局</translation>
    </message>
    <message>
      <source>What should happen to them?</source>
      <translation>要怎么处理它们？</translation>
    </message>
    <message>
      <source>{file} is not an ordinary file.</source>
      <translation>{file} 不是普通文件。</translation>
    </message>
    <message>
      <source>Open a game</source>
      <translation>打开棋谱</translation>
    </message>
    <message>
      <source>Open a file of problems</source>
      <translation>打开习题文件</translation>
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
      <source>A picture holds only the board, and cannot be opened as a game.</source>
      <translation>图片只有棋盘，不能作为对局打开。</translation>
    </message>
    <message>
      <source>Replace game {number}</source>
      <translation>替换第 {number} 局</translation>
    </message>
    <message>
      <source>Add to the file</source>
      <translation>添加到文件</translation>
    </message>
    <message>
      <source>Open one file at a time.</source>
      <translation>一次只能打开一个文件。</translation>
    </message>
    <message>
      <source>This is the file as it is. The library has a changed study of it.</source>
      <translation>这是文件的原样。棋谱库里有它的一份改动过的研究。</translation>
    </message>
    <message>
      <source>Picture</source>
      <translation>图片</translation>
    </message>
    <message>
      <source>Reading {file}…</source>
      <translation>正在读取 {file}…</translation>
    </message>
    <message>
      <source>Open my study</source>
      <translation>打开我的研究</translation>
    </message>
    <message>
      <source>Cannot paste: {cause}</source>
      <translation>无法粘贴：{cause}</translation>
    </message>
    <message>
      <source>No files yet</source>
      <translation>还没有文件</translation>
    </message>
    <message>
      <source>{name} ran out of time: at its pace the check would take {minutes} minutes. To allow that, give --seconds {seconds}.</source>
      <translation>{name} 超时：按它的速度，检查需要 {minutes} 分钟。若要允许，请加上 --seconds {seconds}。</translation>
    </message>
    <message>
      <source>It shows no board, and fails on the one that was tried. {cause}</source>
      <translation>文件里没有写出棋盘的样子，而它在试用的棋盘上出错了。{cause}</translation>
    </message>
    <message>
      <source>No position of {game} could be proven.</source>
      <translation>未能证明 {game} 的任何局面。</translation>
    </message>
    <message>
      <source>Nothing that was handed in is Python.</source>
      <translation>交上来的东西里没有 Python 文件。</translation>
    </message>
    <message>
      <source>At {board}: {cause}</source>
      <translation>在 {board}：{cause}</translation>
    </message>
    <message>
      <source>The tree is too big: at depth {depth} it has over {limit:,} positions. Depth {smaller} fits.</source>
      <translation>搜索树太大：深度 {depth} 时超过 {limit:,} 个局面。深度 {smaller} 可以容纳。</translation>
    </message>
    <message>
      <source>A worksheet has {limit:,} nodes at most.</source>
      <translation>练习纸最多有 {limit:,} 个节点。</translation>
    </message>
    <message>
      <source>A tree of numbers may have {nodes:,} nodes and {depth} plies at most.</source>
      <translation>数字树最多有 {nodes:,} 个节点、{depth} 层。</translation>
    </message>
    <message>
      <source>A bracket is opened that is never closed.</source>
      <translation>有一个左括号没有对应的右括号。</translation>
    </message>
    <message>
      <source>Write a tree of numbers, such as {tree}.</source>
      <translation>请写一棵数字树，例如 {tree}。</translation>
    </message>
    <message>
      <source>A made-up tree is at most {depth} plies deep.</source>
      <translation>随机生成的树最多 {depth} 层。</translation>
    </message>
    <message>
      <source>"{word}" is not a number. A tree is written like {tree}.</source>
      <translation>“{word}”不是数字。树的写法如 {tree}。</translation>
    </message>
    <message>
      <source>A bracket is closed that was never opened.</source>
      <translation>有一个右括号没有对应的左括号。</translation>
    </message>
    <message>
      <source>A pair of brackets is empty. Each needs a number.</source>
      <translation>有一对括号是空的。每对括号里都要有数字。</translation>
    </message>
    <message>
      <source>There is no level "{name}". Choose from {names}.</source>
      <translation>没有“{name}”这个难度。可选：{names}。</translation>
    </message>
    <message>
      <source>You are White. Keep one of these as Black's fifth move: {cells}.</source>
      <translation>你执白。请留下其中一个作为黑方的第五手：{cells}。</translation>
    </message>
    <message>
      <source>White kept {cell}.</source>
      <translation>白方留下了 {cell}。</translation>
    </message>
    <message>
      <source>Fifth moves that Black must offer: {count}.</source>
      <translation>黑方须给出的第五手打点数：{count}。</translation>
    </message>
    <message>
      <source>Two stones were added.</source>
      <translation>又摆了两子。</translation>
    </message>
    <message>
      <source>Place a stone for {mark}. Stones to go: {count}. Your opponent then picks a colour.</source>
      <translation>请为{mark}摆一子，还需摆 {count} 子。之后由对手选择执哪一方。</translation>
    </message>
    <message>
      <source>Take a colour. {mark} moves next.</source>
      <translation>请选择一方。接下来轮到{mark}。</translation>
    </message>
    <message>
      <source>How many fifth moves must Black offer? Your opponent may then swap.</source>
      <translation>黑方须给出几个第五手打点？之后对手可以交换。</translation>
    </message>
    <message>
      <source>You are Black. Offer fifth move {number} of {count}.</source>
      <translation>你执黑。请给出第 {number} 个第五手打点，共 {count} 个。</translation>
    </message>
    <message>
      <source>Add two</source>
      <translation>再摆两子</translation>
    </message>
    <message>
      <source>Place the first stone on {cell}.</source>
      <translation>请把第一子摆在 {cell}。</translation>
    </message>
    <message>
      <source>Place a stone for {mark} in the central {size}.</source>
      <translation>请在中央 {size} 范围内为{mark}摆一子。</translation>
    </message>
    <message>
      <source>You are {mark} for now. Play move 4 anywhere.</source>
      <translation>你暂时是{mark}。请在任意位置下第四手。</translation>
    </message>
    <message>
      <source>Take a colour, or add two stones. {mark} moves next.</source>
      <translation>请选择一方，或再摆两子。接下来轮到{mark}。</translation>
    </message>
    <message>
      <source>, </source>
      <translation>，</translation>
    </message>
    <message>
      <source>Label</source>
      <translation>文字标记</translation>
    </message>
    <message>
      <source>Triangle</source>
      <translation>三角</translation>
    </message>
    <message>
      <source>Circle</source>
      <translation>圆圈</translation>
    </message>
    <message>
      <source>Square</source>
      <translation>方框</translation>
    </message>
    <message>
      <source>Cross</source>
      <translation>叉号</translation>
    </message>
    <message>
      <source>an open four</source>
      <translation>活四</translation>
    </message>
    <message>
      <source>two fours</source>
      <translation>双四</translation>
    </message>
    <message>
      <source>a four-three</source>
      <translation>四三</translation>
    </message>
    <message>
      <source>two open threes</source>
      <translation>双活三</translation>
    </message>
    <message>
      <source>a four</source>
      <translation>冲四</translation>
    </message>
    <message>
      <source>an open three</source>
      <translation>活三</translation>
    </message>
    <message>
      <source>two lines meet</source>
      <translation>两线交汇</translation>
    </message>
    <message>
      <source>unproven, chance {chance}</source>
      <translation>未证明，胜率 {chance}</translation>
    </message>
    <message>
      <source>{cell} holds out longer.</source>
      <translation>{cell} 能撑得更久。</translation>
    </message>
    <message>
      <source>{cell} passes up a forced win.</source>
      <translation>{cell} 错过了必胜。</translation>
    </message>
    <message>
      <source>After {mistake}, {mark}'s {cell}</source>
      <translation>下了 {mistake} 之后，{mark} 的 {cell}</translation>
    </message>
    <message>
      <source>{mark}: accuracy {accuracy}, mistakes {mistakes}, blunders {blunders}, missed wins {missed}.</source>
      <translation>{mark}：准确率 {accuracy}，失误 {mistakes}，败着 {blunders}，错过胜机 {missed}。</translation>
    </message>
    <message>
      <source>The review found no move that turned the game.</source>
      <translation>复盘没有找到扭转局势的一手。</translation>
    </message>
    <message>
      <source>After the deeper review, {changes}.</source>
      <translation>深入复盘后，{changes}。</translation>
    </message>
    <message>
      <source>draw</source>
      <translation>和</translation>
    </message>
    <message>
      <source>That wins in at most {moves} moves.</source>
      <translation>这样最多 {moves} 手获胜。</translation>
    </message>
    <message>
      <source>{mark} plays {cell}.</source>
      <translation>{mark} 下 {cell}。</translation>
    </message>
    <message>
      <source>{mark}'s {cell}</source>
      <translation>{mark} 的 {cell}</translation>
    </message>
    <message>
      <source>It sends {them} to {board}.</source>
      <translation>这一步把 {them} 送到{board}。</translation>
    </message>
    <message>
      <source>It lets {them} choose any board.</source>
      <translation>这一步让 {them} 任选一个小棋盘。</translation>
    </message>
    <message>
      <source>{mark} should have taken that cell first.</source>
      <translation>{mark} 应该先占住那一格。</translation>
    </message>
    <message>
      <source>Just as good: {cells}.</source>
      <translation>同样好的还有：{cells}。</translation>
    </message>
    <message>
      <source>The search prefers {cells}.</source>
      <translation>搜索更推荐 {cells}。</translation>
    </message>
    <message>
      <source>{cell} wins sooner.</source>
      <translation>{cell} 赢得更快。</translation>
    </message>
    <message>
      <source>{cell} loses by force, but the other moves look lost too.</source>
      <translation>{cell} 必败，不过其他着法看来也会输。</translation>
    </message>
    <message>
      <source>{cell} gives up a longer defence.</source>
      <translation>{cell} 放弃了更顽强的防守。</translation>
    </message>
    <message>
      <source>{cell} lowers {mark}'s chance from about {before} to {after}.</source>
      <translation>{cell} 使{mark}的胜率从约 {before} 降到 {after}。</translation>
    </message>
    <message>
      <source>{cell} turns a win into a draw.</source>
      <translation>{cell} 把胜局下成了和局。</translation>
    </message>
    <message>
      <source>{mark}'s reply {cell}</source>
      <translation>{mark} 的应手 {cell}</translation>
    </message>
    <message>
      <source>The game turned at move {number}.</source>
      <translation>转折点在第 {number} 手。</translation>
    </message>
    <message>
      <source>No one move lost this game. It slid away from move {number} on.</source>
      <translation>这局不是输在某一手上，而是从第 {number} 手起渐渐落了下风。</translation>
    </message>
    <message>
      <source>move {number} is now {grade}</source>
      <translation>第 {number} 手现在是{grade}</translation>
    </message>
    <message>
      <source>The deeper review found the same mistakes.</source>
      <translation>深入复盘找到的失误和原来一样。</translation>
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
      <source>{cell} leaves {them} only moves that lose.</source>
      <translation>{cell} 之后，{them} 怎么下都输。</translation>
    </message>
    <message>
      <source>{cell} forces a win in {moves} moves.</source>
      <translation>{cell} 可在 {moves} 手内必胜。</translation>
    </message>
    <message>
      <source>That wins in {moves} moves.</source>
      <translation>这样 {moves} 手获胜。</translation>
    </message>
    <message>
      <source>But {them} can still force a win.</source>
      <translation>但 {them} 仍然必胜。</translation>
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
      <source>Instead, {reason}</source>
      <translation>更好的下法：{reason}</translation>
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
      <source>Score: {players}, drawn {draws}.</source>
      <translation>比分：{players}，和棋 {draws}。</translation>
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
      <source>Your opponent took {mark}.</source>
      <translation>对手选择了{mark}。</translation>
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
      <source>Choosing a fair opening…</source>
      <translation>正在挑选均势开局…</translation>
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
      <source>These first moves are a fair opening.</source>
      <translation>前几步是均势开局。</translation>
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
      <source>{mark} wins!</source>
      <translation>{mark} 获胜！</translation>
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
      <source>At the star, {loser} could have won at once.</source>
      <translation>{loser}本来下在星星那里就能马上赢。</translation>
    </message>
    <message>
      <source>Here {winner} needed just one more, and {loser} did not block it.</source>
      <translation>这时{winner}只差一步，{loser}却没有去挡。</translation>
    </message>
    <message>
      <source>With this move, {loser} let {winner} win at once.</source>
      <translation>{loser}下了这一步，{winner}就能马上赢。</translation>
    </message>
    <message>
      <source>Here {winner} had an open three, and {loser} did not block it.</source>
      <translation>这时{winner}有一个活三，{loser}却没有去挡。</translation>
    </message>
    <message>
      <source>With this move, {loser} let {winner} make two threats at once.</source>
      <translation>{loser}下了这一步，{winner}就能同时做出两个威胁。</translation>
    </message>
    <message>
      <source>There is a win here. Can you find it?</source>
      <translation>这里有一步能赢。你找得到吗？</translation>
    </message>
    <message>
      <source>Can you block the line?</source>
      <translation>你能挡住这条线吗？</translation>
    </message>
    <message>
      <source>Can you find a move that does not lose at once?</source>
      <translation>你能找到一步不会马上输的棋吗？</translation>
    </message>
    <message>
      <source>Can you block the open three?</source>
      <translation>你能挡住这个活三吗？</translation>
    </message>
    <message>
      <source>Can you stop the two threats before they come?</source>
      <translation>你能提前防住这两个威胁吗？</translation>
    </message>
    <message>
      <source>Best of all was the star: two threats at once!</source>
      <translation>星星那一步最棒：同时做出了两个威胁！</translation>
    </message>
    <message>
      <source>Well blocked, at the star!</source>
      <translation>星星那一步挡得好！</translation>
    </message>
    <message>
      <source>Well spotted, that last move!</source>
      <translation>最后一步看得真准！</translation>
    </message>
    <message>
      <source>Well done for keeping clear of every line!</source>
      <translation>一条线都没连成，真棒！</translation>
    </message>
    <message>
      <source>The coach thinks that this move by {loser} made it easier for {winner}.</source>
      <translation>教练认为，{loser}的这一步让{winner}更好下了。</translation>
    </message>
    <message>
      <source>The marked move was played here. Can you do better?</source>
      <translation>当时下的是标出的那一步。你能下得更好吗？</translation>
    </message>
    <message>
      <source>Pip</source>
      <translation>皮皮</translation>
    </message>
    <message>
      <source>Pip has only just hatched, and seldom looks at your marks.</source>
      <translation>皮皮刚从蛋里出来，很少看你的棋。</translation>
    </message>
    <message>
      <source>Bo</source>
      <translation>波波</translation>
    </message>
    <message>
      <source>Bo jumps at every win, but often forgets to block.</source>
      <translation>波波见到能赢就扑上去，可是常常忘了挡。</translation>
    </message>
    <message>
      <source>Momo</source>
      <translation>毛毛</translation>
    </message>
    <message>
      <source>Momo always blocks. You will need two threats at once.</source>
      <translation>毛毛每次都会挡。你得同时做出两个威胁才行。</translation>
    </message>
    <message>
      <source>Hoot</source>
      <translation>咕咕</translation>
    </message>
    <message>
      <source>Hoot thinks a few moves ahead, and seldom slips.</source>
      <translation>咕咕会往后想几步，很少出错。</translation>
    </message>
    <message>
      <source>Zed</source>
      <translation>小智</translation>
    </message>
    <message>
      <source>Zed searches with all its might.</source>
      <translation>小智会使出全力来算。</translation>
    </message>
    <message>
      <source>Zed never loses this game. Can you hold it to a draw?</source>
      <translation>这种棋小智从来不输。你能和它下成平局吗？</translation>
    </message>
    <message>
      <source>At {cell}, {loser} could have won at once.</source>
      <translation>{loser}本来下在 {cell} 就能马上赢。</translation>
    </message>
    <message>
      <source>After this move by {loser}, {winner} could force a win.</source>
      <translation>{loser}下了这一步之后，{winner}就有必胜的下法了。</translation>
    </message>
    <message>
      <source>Before this move, {loser} could have forced a win.</source>
      <translation>在这一步之前，{loser}本来有必胜的下法。</translation>
    </message>
    <message>
      <source>you</source>
      <translation>你</translation>
    </message>
    <message>
      <source>Added to the library: {added}. There already: {skipped}.</source>
      <translation>已加入棋谱库：{added}。原本已有：{skipped}。</translation>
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
      <source>Moves</source>
      <translation>着法</translation>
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
      <source>Any result</source>
      <translation>所有结果</translation>
    </message>
    <message>
      <source>As {mark}</source>
      <translation>执{mark}</translation>
    </message>
    <message>
      <source>Won</source>
      <translation>胜</translation>
    </message>
    <message>
      <source>Lost</source>
      <translation>负</translation>
    </message>
    <message>
      <source>Studies</source>
      <translation>研究</translation>
    </message>
    <message>
      <source>{x} against {o}</source>
      <translation>{x} 对 {o}</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>无标题</translation>
    </message>
    <message>
      <source>Moves that are no longer legal were dropped: {count}. Undo brings them back.</source>
      <translation>已删去不再合法的着法 {count} 手。撤销可以找回。</translation>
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
      <source>No.</source>
      <translation>序号</translation>
    </message>
    <message>
      <source>Players</source>
      <translation>棋手</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Event</source>
      <translation>赛事</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Study</source>
      <translation>研究</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>已损坏</translation>
    </message>
    <message>
      <source>not counted</source>
      <translation>不计入战绩</translation>
    </message>
    <message>
      <source>Resigned</source>
      <translation>认输</translation>
    </message>
    <message>
      <source>Won with help</source>
      <translation>胜（有帮助）</translation>
    </message>
    <message>
      <source>{name} made no proven error in a sample of {positions:,} positions.</source>
      <translation>在抽取的 {positions:,} 个局面中，{name} 没有已证明的错误。</translation>
    </message>
    <message>
      <source>It chose {move}. Right: {best}.</source>
      <translation>它选了 {move}。正确的是：{best}。</translation>
    </message>
    <message>
      <source>In a few test searches it visits {own:,} positions, where plain minimax visits {plain:,} and alpha-beta {alpha_beta:,}.</source>
      <translation>在几次试搜索中它访问了 {own:,} 个局面，而普通 minimax 访问 {plain:,} 个，alpha-beta 访问 {alpha_beta:,} 个。</translation>
    </message>
    <message>
      <source>Name the function with --function, or add this to the file and fill it in:</source>
      <translation>请用 --function 指明函数，或把下面这段加到文件里并补全：</translation>
    </message>
    <message>
      <source>"x", "o" or None, row by row</source>
      <translation>"x"、"o" 或 None，逐行排列</translation>
    </message>
    <message>
      <source>{name} is wrong in {wrong:,} of {positions:,} positions.</source>
      <translation>{name} 在 {positions:,} 个局面中错了 {wrong:,} 个。</translation>
    </message>
    <message>
      <source>{name} could not be judged.</source>
      <translation>无法评判 {name}。</translation>
    </message>
    <message>
      <source>{name} is right in all {positions:,} positions.</source>
      <translation>{name} 在全部 {positions:,} 个局面中都正确。</translation>
    </message>
    <message>
      <source>As {mark} it plays {move}, which wins later than {best}.</source>
      <translation>它执{mark}下 {move}，比 {best} 赢得慢。</translation>
    </message>
    <message>
      <source>As {mark} it plays {move}, which loses.</source>
      <translation>它执{mark}下 {move}，这步会输。</translation>
    </message>
    <message>
      <source>{other} answers {reply}, and wins.</source>
      <translation>{other}应以 {reply}，就能获胜。</translation>
    </message>
    <message>
      <source>As {mark} it plays {move}, which only draws.</source>
      <translation>它执{mark}下 {move}，这步只能和棋。</translation>
    </message>
    <message>
      <source>{other} answers {reply}, and is safe.</source>
      <translation>{other}应以 {reply}，就安全了。</translation>
    </message>
    <message>
      <source>To win, play {best}.</source>
      <translation>要赢，应下 {best}。</translation>
    </message>
    <message>
      <source>To draw, play {best}.</source>
      <translation>要和棋，应下 {best}。</translation>
    </message>
    <message>
      <source>{function} gives a wrong answer:</source>
      <translation>{function} 给出了错误的答案：</translation>
    </message>
    <message>
      <source>It gave {answer}. Right: {right}.</source>
      <translation>它给出 {answer}。正确的是：{right}。</translation>
    </message>
    <message>
      <source>{function} changes the board that it is given:</source>
      <translation>{function} 改动了传给它的棋盘：</translation>
    </message>
    <message>
      <source>Undo each move that you try, or work on copy.deepcopy(board). board.copy() shares its rows.</source>
      <translation>试过的每一步都要撤回，或者在 copy.deepcopy(board) 上操作。board.copy() 与原棋盘共用各行。</translation>
    </message>
    <message>
      <source>Best values that start at 0 do the same.</source>
      <translation>最佳值从 0 开始也会这样。</translation>
    </message>
    <message>
      <source>It looks like {slip}.</source>
      <translation>看起来是{slip}。</translation>
    </message>
    <message>
      <source>Mark: {mark} of 100.</source>
      <translation>得分：{mark}（满分 100）。</translation>
    </message>
    <message>
      <source>Passed over: {files}</source>
      <translation>已略过：{files}</translation>
    </message>
    <message>
      <source>It prunes.</source>
      <translation>它有剪枝。</translation>
    </message>
    <message>
      <source>It does not prune.</source>
      <translation>它没有剪枝。</translation>
    </message>
    <message>
      <source>Make your own board of the marks, with position.to_move to move.</source>
      <translation>用 marks 建好你自己的棋盘，轮到 position.to_move 走。</translation>
    </message>
    <message>
      <source>Ask your search for a cell, from 0 to 8.</source>
      <translation>让你的搜索给出一格，从 0 到 8。</translation>
    </message>
    <message>
      <source>a wrong sign</source>
      <translation>正负号弄反了</translation>
    </message>
    <message>
      <source>no test for a finished game</source>
      <translation>没有判断终局</translation>
    </message>
    <message>
      <source>a line left out</source>
      <translation>漏了一条线</translation>
    </message>
    <message>
      <source>a bound taken for a value at the root</source>
      <translation>在根节点把界当成了值</translation>
    </message>
    <message>
      <source>a horizon</source>
      <translation>搜索深度不够</translation>
    </message>
    <message>
      <source>a wrong start for the best value</source>
      <translation>最佳值的初始值不对</translation>
    </message>
    <message>
      <source>a loop that counts only one move</source>
      <translation>循环只算了一步棋</translation>
    </message>
    <message>
      <source>a depth that outweighs a win</source>
      <translation>深度盖过了胜利的分值</translation>
    </message>
    <message>
      <source>a side that moves twice</source>
      <translation>有一方连走了两步</translation>
    </message>
    <message>
      <source>One side seems to play for the other. See who takes the highest value and who the lowest, and whose win is +1. In negamax, negate every reply.</source>
      <translation>有一方似乎在替对方下棋。请检查谁取最大值、谁取最小值，以及谁赢记为 +1。在负极大值写法中，每个应着的值都要取反。</translation>
    </message>
    <message>
      <source>The search seems to go on after a win, or to miss that a full board is a draw. Test for both before you try any move.</source>
      <translation>搜索似乎在一方获胜后仍在继续，或者没有把下满的棋盘算作和棋。尝试任何着法之前，请先检查这两种情况。</translation>
    </message>
    <message>
      <source>It plays as if this were no win: {lines}. There are three rows, three columns and two diagonals.</source>
      <translation>它似乎不把这些算作获胜：{lines}。共有三行、三列和两条对角线。</translation>
    </message>
    <message>
      <source>A move whose search was cut returns only a bound, which can equal the best value though the move is worse. At the root, take a later move only if it is strictly better.</source>
      <translation>搜索被剪枝的着法只返回一个界；即使这步棋更差，这个界也可能等于最佳值。在根节点，后面的着法只有严格更好时才能选用。</translation>
    </message>
    <message>
      <source>It seems to see only as far as ply {plies}. Search to the end of the game.</source>
      <translation>它似乎只看到第 {plies} 层。请搜索到终局。</translation>
    </message>
    <message>
      <source>Start it at minus infinity for MAX, and at infinity for MIN.</source>
      <translation>MAX 的最佳值要从负无穷开始，MIN 的要从正无穷开始。</translation>
    </message>
    <message>
      <source>Look for a return or a break that comes too soon, alpha and beta the wrong way round, or a best value that is not kept.</source>
      <translation>看看 return 或 break 是否来得太早，alpha 和 beta 是否写反了，或者最佳值是否没有保存。</translation>
    </message>
    <message>
      <source>A win less its depth must stay above a draw, so make a win 10.</source>
      <translation>胜利的分值减去深度后必须仍高于平局，所以请把胜利记为 10。</translation>
    </message>
    <message>
      <source>After the move at the root, the search must begin with the other side.</source>
      <translation>在根节点走完一步后，搜索必须从另一方开始。</translation>
    </message>
    <message>
      <source>It is slow to win in {count:,} of the positions, such as "{board}". {explanation} That is no error.</source>
      <translation>它在 {count:,} 个局面中赢得慢，例如“{board}”。{explanation}这不算错误。</translation>
    </message>
    <message>
      <source>Moves that could not be proven right or wrong: {count}.</source>
      <translation>无法证明对错的着法：{count} 步。</translation>
    </message>
    <message>
      <source>It calls this app's engine.</source>
      <translation>它调用了本应用的引擎。</translation>
    </message>
    <message>
      <source>A position that it did not answer counts as wrong.</source>
      <translation>没有作答的局面都算下错。</translation>
    </message>
    <message>
      <source>Student</source>
      <translation>学生</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Mark</source>
      <translation>得分</translation>
    </message>
    <message>
      <source>Wrong</source>
      <translation>错误</translation>
    </message>
    <message>
      <source>Prunes</source>
      <translation>剪枝</translation>
    </message>
    <message>
      <source>Remarks</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>At fault: {functions}.</source>
      <translation>出错的是：{functions}。</translation>
    </message>
    <message>
      <source>Player</source>
      <translation>棋手</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>积分</translation>
    </message>
    <message>
      <source>Games played</source>
      <translation>局数</translation>
    </message>
    <message>
      <source>Forfeits</source>
      <translation>判负</translation>
    </message>
    <message>
      <source>yes</source>
      <translation>有</translation>
    </message>
    <message>
      <source>no</source>
      <translation>无</translation>
    </message>
    <message>
      <source>{you} to play. Find a defence: a wrong move loses.</source>
      <translation>{you} 先走。找出防守的办法：走错就会输。</translation>
    </message>
    <message>
      <source>Solved: {cell} keeps {you} in the game.</source>
      <translation>解出来了：下 {cell}，{you} 还能继续周旋。</translation>
    </message>
    <message>
      <source>{cell} loses: {them} forces a win, starting with {reply}.</source>
      <translation>下 {cell} 会输：{them} 从 {reply} 开始必胜。</translation>
    </message>
    <message>
      <source>{mark} could not block.</source>
      <translation>{mark} 没法去挡。</translation>
    </message>
    <message>
      <source>{you} to play and win within {count} moves.</source>
      <translation>{you} 先走，{count} 步之内取胜。</translation>
    </message>
    <message>
      <source>{you} to play. Find the only move that does not lose.</source>
      <translation>{you} 先走。找出唯一不输的一步。</translation>
    </message>
    <message>
      <source>{you} to play. Find a move that does not lose.</source>
      <translation>{you} 先走。找出不输的一步。</translation>
    </message>
    <message>
      <source>{you} to play. Find the only defence: every other move loses.</source>
      <translation>{you} 先走。找出唯一的防守：其他着法都会输。</translation>
    </message>
    <message>
      <source>{cell} wins too, but there is a quicker way. Try again.</source>
      <translation>下 {cell} 也能赢，但还有更快的办法。再试一次。</translation>
    </message>
    <message>
      <source>The search can neither prove nor refute {cell}, so it does not count. Try again.</source>
      <translation>搜索既不能证明也不能推翻 {cell}，所以这一步不算错。再试一次。</translation>
    </message>
    <message>
      <source>Right. {them} answers {reply}. Keep going.</source>
      <translation>对了。{them} 应以 {reply}。请继续。</translation>
    </message>
    <message>
      <source>Solved: {you} wins.</source>
      <translation>解出来了：{you} 获胜。</translation>
    </message>
    <message>
      <source>Solved: {cell} holds the draw.</source>
      <translation>解出来了：下 {cell} 能守和。</translation>
    </message>
    <message>
      <source>{cell} is proven to lose.</source>
      <translation>已经证明下 {cell} 会输。</translation>
    </message>
    <message>
      <source>{cell} lets the win slip: {them} draws with {reply}.</source>
      <translation>下 {cell} 会错失胜机：{them} 下 {reply} 就能守和。</translation>
    </message>
    <message>
      <source>{cell} does not win at once, and {them} answers {reply}.</source>
      <translation>下 {cell} 不能立即获胜，{them} 会应以 {reply}。</translation>
    </message>
    <message>
      <source>{cell} does not win in time, because {them} answers {reply}.</source>
      <translation>下 {cell} 不能在规定步数内获胜：{them} 会用 {reply} 拖住。</translation>
    </message>
    <message>
      <source>{cell} loses: {them} wins at once with {reply}.</source>
      <translation>下 {cell} 会输：{them} 下 {reply} 立即获胜。</translation>
    </message>
    <message>
      <source>{you} to play and win in one move.</source>
      <translation>{you} 先走，一步取胜。</translation>
    </message>
    <message>
      <source>{you} to play and win.</source>
      <translation>{you}先胜。</translation>
    </message>
    <message>
      <source>{you} to play and win in {count} moves.</source>
      <translation>{you} 先走，{count} 步取胜。</translation>
    </message>
    <message>
      <source>Right. {them} answers {reply}. Now finish it.</source>
      <translation>对了。{them} 应以 {reply}。现在一步取胜。</translation>
    </message>
    <message>
      <source>{cell} ends the game in a draw.</source>
      <translation>下 {cell}，对局就以和棋结束了。</translation>
    </message>
    <message>
      <source>{cell} makes a line, and loses.</source>
      <translation>下 {cell} 会连成一线而输棋。</translation>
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
      <source>Evaluation: {name}.</source>
      <translation>评估函数：{name}。</translation>
    </message>
    <message>
      <source>Search from left to right. Give each node its value and its last α and β, and cross out what is cut when α ≥ β.</source>
      <translation>从左到右搜索。写出每个节点的值及其最终的 α 和 β，并划掉 α ≥ β 时被剪掉的部分。</translation>
    </message>
    <message>
      <source>{other} tries {cell}, and hands α = {alpha} and β = {beta} down to {player}.</source>
      <translation>{other} 试下 {cell}，并把 α = {alpha} 和 β = {beta} 向下传给 {player}。</translation>
    </message>
    <message>
      <source>Open lines begun: {mine} by {mark} and {theirs} by {other}, each worth 10 times the square of its marks.</source>
      <translation>已有棋子的开放线：{mark} {mine} 条，{other} {theirs} 条，每条的分值是棋子数平方的 10 倍。</translation>
    </message>
    <message>
      <source>Cut {cells}, since α ≥ β. {player} can get the value {score} here, but {other} already has {sure} with {rival}, and so has no reason to come here.</source>
      <translation>α ≥ β，剪掉 {cells}。{player} 在这里能得到 {score}，而 {other} 下 {rival} 已能得到 {sure}，所以没有理由走到这里。</translation>
    </message>
    <message>
      <source>The search ends: {mark} plays {cell}, with the value {value}.</source>
      <translation>搜索结束：{mark} 下 {cell}，值为 {value}。</translation>
    </message>
    <message>
      <source>The search has not come here yet.</source>
      <translation>搜索还没有到这里。</translation>
    </message>
    <message>
      <source>{player} is to move here, and has {score} so far.</source>
      <translation>这里轮到 {player}，目前最好的值是 {score}。</translation>
    </message>
    <message>
      <source>{nodes:,} of the {total:,} nodes are searched.</source>
      <translation>{total:,} 个节点中搜索了 {nodes:,} 个。</translation>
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
      <source>pruning</source>
      <translation>剪枝</translation>
    </message>
    <message>
      <source>move ordering</source>
      <translation>着法排序</translation>
    </message>
    <message>
      <source>the table</source>
      <translation>置换表</translation>
    </message>
    <message>
      <source>symmetry</source>
      <translation>对称</translation>
    </message>
    <message>
      <source>Savings: {names}.</source>
      <translation>节省方法：{names}。</translation>
    </message>
    <message>
      <source>No savings.</source>
      <translation>未使用任何节省方法。</translation>
    </message>
    <message>
      <source>Give each node its value.</source>
      <translation>写出每个节点的值。</translation>
    </message>
    <message>
      <source>When its turn comes, α = {alpha} is still below β = {beta}.</source>
      <translation>轮到它时，α = {alpha} 仍小于 β = {beta}。</translation>
    </message>
    <message>
      <source>A cut is missing.</source>
      <translation>漏了一次剪枝。</translation>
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
      <source>{other} tries {cell}, which is a leaf: {value} for {mark}.</source>
      <translation>{other} 尝试 {cell}，这是叶节点：对 {mark} 为 {value}。</translation>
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
      <source>the root</source>
      <translation>根节点</translation>
    </message>
    <message>
      <source>Nothing is wrong so far. Go on at {name}.</source>
      <translation>目前都对。请从 {name} 继续。</translation>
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
      <source>All of it is right.</source>
      <translation>全部正确。</translation>
    </message>
    <message>
      <source>Nothing is wrong so far. Is {name} searched, or cut?</source>
      <translation>目前都对。{name} 是被搜索，还是被剪掉？</translation>
    </message>
    <message>
      <source>{name} is not cut.</source>
      <translation>{name} 没有被剪掉。</translation>
    </message>
    <message>
      <source>The value at {name} is not {text}.</source>
      <translation>{name} 的值不是 {text}。</translation>
    </message>
    <message>
      <source>α at {name} is not {text}.</source>
      <translation>{name} 的 α 不是 {text}。</translation>
    </message>
    <message>
      <source>β at {name} is not {text}.</source>
      <translation>{name} 的 β 不是 {text}。</translation>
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
      <source>Stop two forks</source>
      <translation>阻止两处双杀</translation>
    </message>
    <message>
      <source>Take a corner</source>
      <translation>占角</translation>
    </message>
    <message>
      <source>A whole game</source>
      <translation>下一整局</translation>
    </message>
    <message>
      <source>Where next?</source>
      <translation>去哪里？</translation>
    </message>
    <message>
      <source>Send to win</source>
      <translation>送出胜利</translation>
    </message>
    <message>
      <source>When you have two in a line and the third cell is free, take it and win.</source>
      <translation>你有两子在一条线上、第三格还空着时，下在那里就赢了。</translation>
    </message>
    <message>
      <source>When {them} has two in a line, take the third cell before {them} does.</source>
      <translation>{them} 有两子在一条线上时，要抢在 {them} 前面占住第三格。</translation>
    </message>
    <message>
      <source>A fork makes two lines of two at once, and {them} can block only one.</source>
      <translation>双杀就是一步同时做出两条两子的线，{them} 只能挡住一条。</translation>
    </message>
    <message>
      <source>When there is just one cell where {them} could fork, take it first.</source>
      <translation>如果 {them} 只有一格能做双杀，就先占住那一格。</translation>
    </message>
    <message>
      <source>When {them} could fork in two places, attack: make two in a line, so {them} must block. Check that the block is not a fork!</source>
      <translation>{them} 有两处能做双杀时，要进攻：连成两子，逼 {them} 来挡。注意别让挡的那一步成为双杀！</translation>
    </message>
    <message>
      <source>With nothing to win, block or fork, take the centre: four lines meet there.</source>
      <translation>不能取胜、不用阻挡、也没有双杀时，就占中心：有四条线经过那里。</translation>
    </message>
    <message>
      <source>When the centre is taken, take a corner: three lines meet there.</source>
      <translation>中心被占了，就占角：有三条线经过那里。</translation>
    </message>
    <message>
      <source>Nothing is going on, so any cell will do.</source>
      <translation>现在没有威胁，下哪一格都可以。</translation>
    </message>
    <message>
      <source>Each turn, do the first of these that you can: win, block, fork, stop a fork, take the centre, take a corner.</source>
      <translation>每一步都按这个顺序，做第一件能做的事：取胜、阻挡、双杀、阻止双杀、占中心、占角。</translation>
    </message>
    <message>
      <source>Here five in a row wins. Three with room at both ends is an open three: make it four, and {them} cannot block both ends.</source>
      <translation>这里五子连线获胜。两头都空着的三子叫活三：把它连成四子，{them} 就挡不住两头了。</translation>
    </message>
    <message>
      <source>When {them} has an open three, block one end of it at once.</source>
      <translation>{them} 有活三时，要马上挡住一头。</translation>
    </message>
    <message>
      <source>Make a four and an open three with one move: while {them} blocks the four, your three stays open.</source>
      <translation>一步同时做出冲四和活三：{them} 去挡四的时候，你的三还是活的。</translation>
    </message>
    <message>
      <source>Every four has to be blocked, so {them} gets no time to attack while you make one four after another.</source>
      <translation>每个冲四都必须挡，所以你一个接一个地冲四时，{them} 没有时间进攻。</translation>
    </message>
    <message>
      <source>There are nine small boards. Play a top left cell, and {them} must play in the top left board. It is the same for every cell.</source>
      <translation>这里有九个小棋盘。你下在左上格，{them} 就必须去左上角的小棋盘下。每个格子都是这样。</translation>
    </message>
    <message>
      <source>Three in a row on a small board makes that whole board yours.</source>
      <translation>在一个小棋盘里连成三子，这个小棋盘就归你了。</translation>
    </message>
    <message>
      <source>Three boards in a row win. The cell that you pick sends {them} to the board in the same place, or anywhere if that one is won.</source>
      <translation>三个小棋盘连成一线获胜。你下的格子会把 {them} 送到位置对应的棋盘；那个棋盘已被赢下时，就可以任选。</translation>
    </message>
    <message>
      <source>Send {them} to a board where {them} has no choice, and must send you just where you want.</source>
      <translation>把 {them} 送到一个别无选择的棋盘，让对方只能把你送到你想去的地方。</translation>
    </message>
    <message>
      <source>Three in a row!</source>
      <translation>三子连线！</translation>
    </message>
    <message>
      <source>Blocked, and just in time!</source>
      <translation>挡住了，正是时候！</translation>
    </message>
    <message>
      <source>Your fork won the game!</source>
      <translation>你的双杀赢下了这一局！</translation>
    </message>
    <message>
      <source>Yes! That is where {them} wanted to fork.</source>
      <translation>对！{them} 正想在那里做双杀。</translation>
    </message>
    <message>
      <source>Yes! Now {them} has to block, and has no time to fork.</source>
      <translation>对！现在 {them} 只能去挡，来不及做双杀。</translation>
    </message>
    <message>
      <source>Yes! Start there too, when you go first.</source>
      <translation>对！你先手时，也从这里开始。</translation>
    </message>
    <message>
      <source>Yes! On an edge, you would have been forked.</source>
      <translation>对！要是下在边上，就会被双杀。</translation>
    </message>
    <message>
      <source>A draw, against a computer that never slips!</source>
      <translation>和从不失误的电脑下成了平局！</translation>
    </message>
    <message>
      <source>Five in a row! Nothing stops an open four.</source>
      <translation>五子连线！活四是挡不住的。</translation>
    </message>
    <message>
      <source>Yes! That three can never be an open four now.</source>
      <translation>对！这个三再也成不了活四了。</translation>
    </message>
    <message>
      <source>That is the four-three. Well done!</source>
      <translation>这就是四三。下得好！</translation>
    </message>
    <message>
      <source>Four after four, and {them} never had a free move!</source>
      <translation>一个冲四接一个冲四，{them} 一步也腾不出手！</translation>
    </message>
    <message>
      <source>Yes! Now {them} must play in the board that is lit.</source>
      <translation>对了！现在 {them} 必须下在亮着的小棋盘里。</translation>
    </message>
    <message>
      <source>That board is yours! Three boards in a row win the game.</source>
      <translation>这个小棋盘是你的了！三个小棋盘连成一线就赢。</translation>
    </message>
    <message>
      <source>Yes! You kept {them} out of the board that would win the game.</source>
      <translation>对！你没让 {them} 进入那个能赢下整局的棋盘。</translation>
    </message>
    <message>
      <source>Three boards in a row!</source>
      <translation>三个小棋盘连成一线！</translation>
    </message>
    <message>
      <source>A second chance</source>
      <translation>再练一次</translation>
    </message>
    <message>
      <source>From your own game</source>
      <translation>来自你自己的对局</translation>
    </message>
    <message>
      <source>From your file</source>
      <translation>来自你的文件</translation>
    </message>
    <message>
      <source>You are {mark}.</source>
      <translation>你是 {mark}。</translation>
    </message>
    <message>
      <source>The answer: {moves}.</source>
      <translation>答案：{moves}。</translation>
    </message>
    <message>
      <source>{count} of {total} for today</source>
      <translation>今天已完成 {count}/{total}</translation>
    </message>
    <message>
      <source>Beat {name}</source>
      <translation>战胜{name}</translation>
    </message>
    <message>
      <source>{done} of {total} steps</source>
      <translation>已完成 {done} 步，共 {total} 步</translation>
    </message>
    <message>
      <source>{solved} at the first try, {helped} with help, {missed} missed</source>
      <translation>一次做对 {solved} 题，借助帮助 {helped} 题，没做出来 {missed} 题</translation>
    </message>
    <message>
      <source>Send {them} to the top right board.</source>
      <translation>把 {them} 送到右上角的小棋盘。</translation>
    </message>
    <message>
      <source>Pick any small board, and look at its top right corner.</source>
      <translation>随便选一个小棋盘，看看它的右上角。</translation>
    </message>
    <message>
      <source>Win the small board that is lit.</source>
      <translation>赢下亮着的那个小棋盘。</translation>
    </message>
    <message>
      <source>Find the two marks of yours that stand in a line.</source>
      <translation>找找你在同一条线上的两个棋子。</translation>
    </message>
    <message>
      <source>Problem {number} of {total}</source>
      <translation>第 {number} 题，共 {total} 题</translation>
    </message>
    <message>
      <source>Win in {moves}</source>
      <translation>{moves} 步取胜</translation>
    </message>
    <message>
      <source>Find the only move</source>
      <translation>找出唯一的一手</translation>
    </message>
    <message>
      <source>Find a defence</source>
      <translation>找出防守的一手</translation>
    </message>
    <message>
      <source>You played {cell} here. Can you do better now?</source>
      <translation>你当时在这里下了 {cell}。现在能下得更好吗？</translation>
    </message>
    <message>
      <source>Can you win in {count} moves?</source>
      <translation>你能在 {count} 步内取胜吗？</translation>
    </message>
    <message>
      <source>The idea: {motif}.</source>
      <translation>思路：{motif}。</translation>
    </message>
    <message>
      <source>You will get another chance tomorrow.</source>
      <translation>明天还有一次机会。</translation>
    </message>
    <message>
      <source>That is all five for today!</source>
      <translation>今天的五道题都做完了！</translation>
    </message>
    <message>
      <source>That is {days} days in a row!</source>
      <translation>已经连续 {days} 天了！</translation>
    </message>
    <message>
      <source>There is a new one tomorrow.</source>
      <translation>明天还有新的一题。</translation>
    </message>
    <message>
      <source>Well done!</source>
      <translation>下得好！</translation>
    </message>
    <message>
      <source>It comes back tomorrow. Can you get it at the first try?</source>
      <translation>这道题明天还会再来。你能一次答对吗？</translation>
    </message>
    <message>
      <source>This time you saw it!</source>
      <translation>这次你看出来了！</translation>
    </message>
    <message>
      <source>You are ready for harder ones!</source>
      <translation>你可以做更难的题了！</translation>
    </message>
    <message>
      <source>That is {count} without a slip!</source>
      <translation>已经连续 {count} 题一次做对了！</translation>
    </message>
    <message>
      <source>A star starts a streak</source>
      <translation>得一颗星，就开始连续记天数</translation>
    </message>
    <message>
      <source>1 day in a row</source>
      <translation>连续 1 天</translation>
    </message>
    <message>
      <source>{days} days in a row</source>
      <translation>连续 {days} 天</translation>
    </message>
    <message>
      <source>Draw with {name}</source>
      <translation>和{name}下平</translation>
    </message>
    <message>
      <source>That was the last lesson. From now on, there are new puzzles every day.</source>
      <translation>这是最后一课了。以后每天都有新题目。</translation>
    </message>
    <message>
      <source>Keep to these ideas, and you need never lose at this game again.</source>
      <translation>照这些思路下，这种棋你就再也不会输了。</translation>
    </message>
    <message>
      <source>Step {number} of {total}</source>
      <translation>第 {number} 步，共 {total} 步</translation>
    </message>
    <message>
      <source>Play to the end without losing.</source>
      <translation>下到最后，不要输。</translation>
    </message>
    <message>
      <source>Where is it safe to play?</source>
      <translation>下在哪里才安全？</translation>
    </message>
    <message>
      <source>Where do you win?</source>
      <translation>下在哪里能赢？</translation>
    </message>
    <message>
      <source>Try another move.</source>
      <translation>换一手试试。</translation>
    </message>
    <message>
      <source>Not that one.</source>
      <translation>不是这一步。</translation>
    </message>
    <message>
      <source>Look for two in a line.</source>
      <translation>找一找，哪条线上已经有两个了？</translation>
    </message>
    <message>
      <source>Move {number}</source>
      <translation>第 {number} 手</translation>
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
      <source>{name} could not be started: {cause}.</source>
      <translation>无法启动 {name}：{cause}。</translation>
    </message>
    <message>
      <source>{name} flooded its output: over {lines:,} lines or 1 MB for one move.</source>
      <translation>{name} 输出过多：一步棋超过了 {lines:,} 行或 1 MB。</translation>
    </message>
    <message>
      <source>{name} ran out of time: no move in {seconds:g} s. If it has no endless loop, give it more, with --seconds or the thinking time.</source>
      <translation>{name} 超时：{seconds:g} 秒内没有走棋。如果它没有死循环，可以用 --seconds 或思考时间给它更多时间。</translation>
    </message>
    <message>
      <source>{name} ran out of time: not ready {seconds:g} s after its start.</source>
      <translation>{name} 超时：启动 {seconds:g} 秒后仍未就绪。</translation>
    </message>
    <message>
      <source>{name}: {function} returned {value}, which is no move. Return a cell such as "b2", or (row, column).</source>
      <translation>{name}：{function} 返回了 {value}，这不是一步棋。请返回 "b2" 这样的格子名，或 (行, 列)。</translation>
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
      <source>{name}: evaluate returned {value}, not a number.</source>
      <translation>{name}：evaluate 返回了 {value}，而不是数字。</translation>
    </message>
    <message>
      <source>{place}: a bot cannot read standard input.</source>
      <translation>{place}：程序不能读取标准输入。</translation>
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
      <source>{name} is a Gomocup program, which tells its colour by counting the stones. From this uneven position of Renju it could take itself for the wrong one.</source>
      <translation>{name} 是 Gomocup 程序，靠数棋子来判断自己执哪一方。在这个子数不均的连珠局面里，它可能会认错。</translation>
    </message>
    <message>
      <source>That is not a choice at this step of Swap2.</source>
      <translation>在 Swap2 的这一步不能这样选。</translation>
    </message>
    <message>
      <source>{name} refused to play.</source>
      <translation>{name} 拒绝对局。</translation>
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
      <source>There is no opening in it.</source>
      <translation>其中没有开局。</translation>
    </message>
    <message>
      <source>The game is over before the players can move.</source>
      <translation>双方还没落子，对局就已经结束了。</translation>
    </message>
    <message>
      <source>Each move needs two offsets from the centre, as in 0,0, 1,-1.</source>
      <translation>每一手需要两个相对于中心的偏移量，例如 0,0, 1,-1。</translation>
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
      <source>A bot's name must end in .py.</source>
      <translation>机器人的文件名必须以 .py 结尾。</translation>
    </message>
    <message>
      <source>There is a file of that name already.</source>
      <translation>已有同名文件。</translation>
    </message>
    <message>
      <source>Name a bot, or a folder of them.</source>
      <translation>请指定一个机器人，或一个放机器人的文件夹。</translation>
    </message>
    <message>
      <source>There is no bot in {folder}.</source>
      <translation>{folder} 中没有机器人。</translation>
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
      <source>It is not clear which part of {value} is the move.</source>
      <translation>看不出 {value} 的哪一部分是着法。</translation>
    </message>
    <message>
      <source>{name}: {function} plays only classic, with X moving first.</source>
      <translation>{name}：{function} 只能下 X 先走的经典井字棋。</translation>
    </message>
    <message>
      <source>The check calls {function}, with the board as {kind} of {x} for X, {o} for O and {empty}, and takes it to play {sides}.</source>
      <translation>检查调用 {function}，棋盘是{kind}，其中 {x} 表示 X，{o} 表示 O，空格是 {empty}，并认为它执{sides}。</translation>
    </message>
    <message>
      <source>The check calls {function}(position), with a position of ours.</source>
      <translation>检查调用 {function}(position)，传入我们的局面对象。</translation>
    </message>
    <message>
      <source>three lists</source>
      <translation>三个列表</translation>
    </message>
    <message>
      <source>a NumPy array</source>
      <translation>NumPy 数组</translation>
    </message>
    <message>
      <source>a flat list</source>
      <translation>一维列表</translation>
    </message>
    <message>
      <source>a string</source>
      <translation>字符串</translation>
    </message>
    <message>
      <source>a dict</source>
      <translation>字典</translation>
    </message>
    <message>
      <source>both sides</source>
      <translation>双方</translation>
    </message>
    <message>
      <source>X only</source>
      <translation>X 一方</translation>
    </message>
    <message>
      <source>O only</source>
      <translation>O 一方</translation>
    </message>
    <message>
      <source>the free cells' numbers</source>
      <translation>各空格的编号</translation>
    </message>
    <message>
      <source>No function in it was found that takes a board and chooses a move.</source>
      <translation>其中没有找到接受棋盘并选择着法的函数。</translation>
    </message>
    <message>
      <source>Its search works on a class of its own.</source>
      <translation>它的搜索用的是它自己的类。</translation>
    </message>
    <message>
      <source>{name} was not understood. {cause}</source>
      <translation>没能读懂 {name}。{cause}</translation>
    </message>
    <message>
      <source>It could be meant to play X or O. Say which, with --side x or --side o.</source>
      <translation>它可能执 X，也可能执 O。请用 --side x 或 --side o 指明。</translation>
    </message>
    <message>
      <source>{name} has no function {function}.</source>
      <translation>{name} 里没有函数 {function}。</translation>
    </message>
    <message>
      <source>No board was found for {function}.</source>
      <translation>没有找到 {function} 所用的棋盘。</translation>
    </message>
    <message>
      <source>Its search depends on {variable}, which its game sets.</source>
      <translation>它的搜索依赖 {variable}，而这个值由它的对局过程设置。</translation>
    </message>
    <message>
      <source>It is not clear what to give {function} for {parameter}.</source>
      <translation>看不出该给 {function} 的 {parameter} 传什么。</translation>
    </message>
    <message>
      <source>{file} cannot be unpacked: {cause}</source>
      <translation>无法解压 {file}：{cause}</translation>
    </message>
    <message>
      <source>{file} is too large. The limit is {megabytes} MB in {count:,} files.</source>
      <translation>{file} 太大。上限是 {megabytes} MB、{count:,} 个文件。</translation>
    </message>
    <message>
      <source>A tournament needs at least two players.</source>
      <translation>循环赛至少需要两名棋手。</translation>
    </message>
    <message>
      <source>The steps of this search run from 0 to {last}.</source>
      <translation>这次搜索的步骤是从 0 到 {last}。</translation>
    </message>
    <message>
      <source>The smallest of them, with its move:</source>
      <translation>其中最小的局面，以及它的着法：</translation>
    </message>
    <message>
      <source>Drawing needs Qt, which cannot be loaded: {cause}</source>
      <translation>画图需要 Qt，但无法加载：{cause}</translation>
    </message>
    <message>
      <source>It printed:</source>
      <translation>它输出了：</translation>
    </message>
    <message>
      <source>{key}.</source>
      <translation>{key}。</translation>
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
      <source>Five or more in a row wins, on a big board.</source>
      <translation>在大棋盘上，五子或更多连成一线就赢。</translation>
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
      <source>"{text}" does not belong in a board. Write x, o or a dot for each cell, and / between rows.</source>
      <translation>棋盘里不能有“{text}”。每格写 x、o 或一个点，行与行之间用 /。</translation>
    </message>
    <message>
      <source>Kansei (D1)</source>
      <translation>寒星（D1）</translation>
    </message>
    <message>
      <source>Keigetsu (D2)</source>
      <translation>溪月（D2）</translation>
    </message>
    <message>
      <source>Sosei (D3)</source>
      <translation>疏星（D3）</translation>
    </message>
    <message>
      <source>Kagetsu (D4)</source>
      <translation>花月（D4）</translation>
    </message>
    <message>
      <source>Zangetsu (D5)</source>
      <translation>残月（D5）</translation>
    </message>
    <message>
      <source>Ugetsu (D6)</source>
      <translation>雨月（D6）</translation>
    </message>
    <message>
      <source>Kinsei (D7)</source>
      <translation>金星（D7）</translation>
    </message>
    <message>
      <source>Shogetsu (D8)</source>
      <translation>松月（D8）</translation>
    </message>
    <message>
      <source>Kyugetsu (D9)</source>
      <translation>丘月（D9）</translation>
    </message>
    <message>
      <source>Shingetsu (D10)</source>
      <translation>新月（D10）</translation>
    </message>
    <message>
      <source>Zuisei (D11)</source>
      <translation>瑞星（D11）</translation>
    </message>
    <message>
      <source>Sangetsu (D12)</source>
      <translation>山月（D12）</translation>
    </message>
    <message>
      <source>Yusei (D13)</source>
      <translation>游星（D13）</translation>
    </message>
    <message>
      <source>Chosei (I1)</source>
      <translation>长星（I1）</translation>
    </message>
    <message>
      <source>Kyogetsu (I2)</source>
      <translation>峡月（I2）</translation>
    </message>
    <message>
      <source>Kosei (I3)</source>
      <translation>恒星（I3）</translation>
    </message>
    <message>
      <source>Suigetsu (I4)</source>
      <translation>水月（I4）</translation>
    </message>
    <message>
      <source>Ryusei (I5)</source>
      <translation>流星（I5）</translation>
    </message>
    <message>
      <source>Ungetsu (I6)</source>
      <translation>云月（I6）</translation>
    </message>
    <message>
      <source>Hogetsu (I7)</source>
      <translation>浦月（I7）</translation>
    </message>
    <message>
      <source>Rangetsu (I8)</source>
      <translation>岚月（I8）</translation>
    </message>
    <message>
      <source>Gingetsu (I9)</source>
      <translation>银月（I9）</translation>
    </message>
    <message>
      <source>Myojo (I10)</source>
      <translation>明星（I10）</translation>
    </message>
    <message>
      <source>Shagetsu (I11)</source>
      <translation>斜月（I11）</translation>
    </message>
    <message>
      <source>Meigetsu (I12)</source>
      <translation>名月（I12）</translation>
    </message>
    <message>
      <source>Suisei (I13)</source>
      <translation>彗星（I13）</translation>
    </message>
    <message>
      <source>the top left board</source>
      <translation>左上棋盘</translation>
    </message>
    <message>
      <source>the top middle board</source>
      <translation>上中棋盘</translation>
    </message>
    <message>
      <source>the top right board</source>
      <translation>右上棋盘</translation>
    </message>
    <message>
      <source>the middle left board</source>
      <translation>左中棋盘</translation>
    </message>
    <message>
      <source>the centre board</source>
      <translation>中央棋盘</translation>
    </message>
    <message>
      <source>the middle right board</source>
      <translation>右中棋盘</translation>
    </message>
    <message>
      <source>the bottom left board</source>
      <translation>左下棋盘</translation>
    </message>
    <message>
      <source>the bottom middle board</source>
      <translation>下中棋盘</translation>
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
    <message>
      <source>Games are not being saved. {cause}</source>
      <translation>对局无法保存。{cause}</translation>
    </message>
    <message>
      <source>Changes to people are not being saved. {cause}</source>
      <translation>对玩家的修改没有保存。{cause}</translation>
    </message>
    <message>
      <source>Progress at puzzles is not being saved. {cause}</source>
      <translation>做题进度没有保存。{cause}</translation>
    </message>
    <message>
      <source>The last game was not resumed. {cause}</source>
      <translation>上一局没能继续。{cause}</translation>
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
      <source>Another copy of the app has changed this too. The library now has both: that one, and this one as an entry of its own.</source>
      <translation>应用的另一个副本也改动了它。现在棋谱库里两份都有：那一份，以及单独成为一条的这一份。</translation>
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
      <source>A person needs a name.</source>
      <translation>玩家需要一个名字。</translation>
    </message>
    <message>
      <source>There is already someone called {name}.</source>
      <translation>已经有人叫 {name} 了。</translation>
    </message>
  </context>
</TS>