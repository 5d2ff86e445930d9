# yaml-language-server: $schema=../../docs/schemas/rules.json
# The booklet prints these rules and the referee quotes them, under the same numbers.
# basis: printed (the game's own rules say so), publisher (its FAQ or app does) or ours (our ruling).
# 'questions' are never printed: they teach 'referee ask' how players put things.
# [= ...] fills in a figure from game.yaml or the cards. 'let' names those that the game's texts share.
let:
  on_a_tie: >-
    {{ 'the next point wins' if house.next_point_wins or 'next-point' in referee.tie_break else
    'the latest in turn order wins' if 'later' in referee.tie_break else
    'the earliest in turn order wins' if 'earlier' in referee.tie_break else
    'the win is shared' if 'shared' in referee.tie_break else 'the game is a draw' }}
  units: spell(referee.units)
  move_die: "'d' ~ referee.move_die"
  fight_die: "'d' ~ referee.fight_die"
  god_die: "'d' ~ referee.god_die"
  one_kind: referee.move_die == referee.fight_die
  dice: >-
    {% if one_kind %}Two {{ fight_die }}s serve for moving and fighting{% else %}One {{ move_die }} serves for moving,
    two {{ fight_die }}s for fighting{% endif %}, and one {{ god_die }} for facing gods
  fight_shape: "'diagrams/d4' if referee.fight_die == 4 else 'diagrams/d6'"
  god_shape: "'diagrams/d4' if referee.god_die == 4 else 'diagrams/d6'"
  time: duration(house.time_limit or referee.time_limit) or 'the agreed time'
  time_in_words: duration(house.time_limit or referee.time_limit, true) or time
  gods: deck('gods').cards
  god_numbers: gods | map('number')
  each_god: spell(gods[0].copies) if gods | map('copies') | unique | length == 1 else ''
  yellow: board.track | selectattr('kind', 'in', ['spawn', 'Spawn', 'SPAWN']) | length
  blue: board.track | length - yellow - 1

sections:
  - title: The aim
    rules:
      - id: most-points-wins
        text: Climb the tower and get past the god at the top, for one point a unit. Whoever has more points when the game ends wins.
        basis: printed
        see: [stack-scoring, time-limit, tied-score]
        questions:
          - How do you win?
          - What is the goal of the game?
          - Who is the winner at the end?
          - What are we actually trying to do here?
          - Is it first to the top or most points?
          - How do I get points?
          - Does the first one to reach purple win?
          - I have 5 points and she has 3, who won?
          - Do I score for killing enemy pieces?
          - Is there a target score to reach?
          - What is the victory condition?
          - How is the winner decided when the timer goes?
          - How many points is one unit worth when it gets past the boss?
          - He says most kills wins, I say highest score.
          - Do I need to get all eight home to win?
          - Objective?
          - Does wiping out the other player win me the game?
          - What counts towards my score?
          - Whoever is ahead at the end takes it, right?
          - How do we work out who won?
          - What determines the winner?
          - Is it a race or a points game?
          - What is the point of the game?
          - I got to the top first, doesn't that mean I win.
          - How do you score?
          - Whoever gets more units past the gods is the winner, right?
          - What earns a point?
          - Win condition?
          - Does beating one boss win the whole game?
          - She scored more but I have more units left, who takes the game?
          - How do I come out on top?
          - The timer went and it is 6 to 4, who is the victor?
          - Is killing enemy units worth anything or only getting past bosses?
          - He has been ahead on the board all game but I have passed more gods.
          - How do I beat my opponent overall?
          - Does the player with the higher total win the match?
          - Why are we climbing at all?
          - I got a unit to the top before anyone else and declared myself the winner, but she says we carry on and count points.
          - He took out loads of my units and wants a point for each kill.
          - It finished 9 to 6 to me, though he beat more gods, so who has won?
          - My daughter keeps asking what she is supposed to be aiming for.
          - I slipped one single past the god and he says that is worth nothing, is it a point?
          - She thinks that the first to ten is the champion.
          - What is the object of it all?
          - How is the game won?
          - Who is crowned at the end?
          - What do we have to do to win?
          - How to win?
          - Do captures give points?
          - What is the aim?
          - Scoring?
          - What makes somebody the overall winner?
          - We played for the first time and got to the end with no idea how the winner is picked.
          - He has killed far more than me but I have got more past the gods, and we each think that we are winning.
          - My mate reckons that whoever beats a god first takes the whole game.
          - I have 4 through and she has 2 through with six still climbing, is the win mine?
        rules:
          - id: score-track
            text: Keep each player's points on the score track.
            basis: ours
            questions:
              - How do we keep score?
              - Where do I record my points?
              - Do we need pen and paper for the scores?
              - What is the numbered track on the board for?
              - Is there a score marker?
              - How do we remember who has how many points?
              - What do we use to tally points?
              - Where is the scoreboard?
              - Do we write the scores down?
              - What marks my total on the score track?
              - I scored and did not know where to note it down.
              - He is counting his points on his fingers, is there something for that?
              - We lost count of who had what, how should we have tracked it?
              - She moved a marker along the row of numbers, is that how points are kept?
              - How do I keep track of my points?
              - Where do we mark the score?
              - Score track?
              - How are points recorded?
              - Are there tokens for points?
              - What is the row of numbers for?
              - Where do I log a point once I get it?
              - Do we need to jot down the tally?
              - Keeping score.
              - How do I show my running total?

      - id: two-players
        text: Tower is a race for two players, Red and Blue, after the Royal Game of Ur. Each leads a guild to the Promised Land through doors that open once in a hundred years.
        basis: printed
        questions:
          - How many players is this for?
          - Can three people play?
          - Can we play with four?
          - Is there a solo mode?
          - Can I play on my own?
          - What is the player count?
          - Can a third person join in?
          - What game is this based on?
          - Is this like the game of Ur?
          - What is the story behind the tower?
          - Can we play in teams?
          - What is the Promised Land?
          - There are four of us here and only red and blue pieces, can we all play?
          - My son wants to be a third colour.
          - I am by myself tonight, can I still have a game?
          - A friend has turned up and would like to play as well, is it only for two?
          - How many can play?
          - Number of players?
          - Is it strictly head to head?
          - Is it a two player game?
          - Does it support more people?
          - What is the theme?
          - Why do the doors open every hundred years?
          - Who are Red and Blue?
          - Is it one against one?
          - Which ancient game inspired this?
          - What is the lore?
          - Both my kids want to play with me, so that makes three.
          - We are a group of four, could we double up?
          - Is there space for another person?

      - id: components
        text: You need the board, [= deck('guilds').total] guild cards, [= deck('gods').total] god cards ([= each_god and each_god ~ ' each of '][= count(gods | length, 'god')]), [= referee.units] red units and [= referee.units] blue units. [= dice].
        basis: printed
        questions:
          - What comes in the box?
          - What do we need to play?
          - How many god cards are there?
          - How many dice do we need in total?
          - Are we missing any components?
          - How many guild cards should there be in the set?
          - How many copies of each god are in the deck?
          - List of contents?
          - Should there be 18 boss cards?
          - What equipment does the game use?
          - I printed the kit and only have seven red pieces, how many should there be?
          - We opened the box and found three dice, is that all of them?
          - We seem to be a guild card short, what is the full list?
          - I am putting a set together, what do I have to gather?
          - What is included?
          - Components?
          - What parts does the game have?
          - How many cards are in the game?
          - Which dice come with it?
          - What should be in a complete set?
          - Inventory check.
          - What materials are required?
          - How many red and blue tokens are supplied?
          - Is anything missing from my copy?
          - We have dice, a board and some cards, but I am sure that there were more bits.
          - I found only twelve god cards in the envelope.
          - One of the d4s has gone missing, how many are there supposed to be?
        rules:
          - id: gods-and-guilds
            text: Each god has its own number from [= god_numbers | min] to [= god_numbers | max], the same on [= 'its ' ~ each_god if each_god and gods[0].copies > 1 else 'all its'] cards. It shares a colour with one guild, and every colour also has a name and a symbol.
            basis: ours
            see: [guild-free-pass, boss-roll-match]
            questions:
              - Do all three copies of a god have the same number?
              - Which numbers do the gods have?
              - What are the symbols on the cards for?
              - I am colour blind, how do I tell the guilds apart?
              - How many different gods are there?
              - Can two gods have the same number?
              - Is any god harder than the others?
              - Does every god have its own guild?
              - How do I match cards printed in black and white?
              - What range do the god numbers run over?
              - She drew the same god as I did and expected a different number on it.
              - He cannot tell red from green and wants to know which god goes with his guild.
              - We printed in greyscale and cannot see which guild pairs with which god.
              - All the crimson cards show the same figure, is that on purpose?
              - Are the gods numbered one to six?
              - Do duplicates of a god differ?
              - What do the icons on the gods mean?
              - How are gods and guilds paired?
              - Is there one god for each colour?
              - What are the names of the colours?
              - Is a god's number always the same?
              - What is the leaf or flame emblem?
              - Does each boss have a unique number?
              - The violet god had a 5 last time and has a 5 again, does it never change?
              - We cannot find a god with a 7, how high do they go?
              - He says that two different gods share the number 2.

  - title: Setting up
    rules:
      - id: board-squares
        text: "Both players share one track of [= board.track | length] squares: [= yellow] yellow along the base, [= blue] blue going up, and 1 purple at the top."
        basis: ours
        see: [board-route]
        questions:
          - How many squares are on the board?
          - How long is the track?
          - How many blue squares are there?
          - How many yellow squares are there?
          - Do we each have our own lane?
          - Do both players use the same track?
          - How many spaces tall is the tower?
          - Is the board twenty squares?
          - Are there any special squares like rosettes?
          - How big is the board in spaces?
          - I counted the blues and got fifteen, he got fourteen.
          - She wants the left side to be hers and the right side mine, are there separate paths?
          - We are drawing our own board and need to know how many spaces to make.
          - He thinks that there are five yellows along the bottom.
          - What is the board made up of?
          - Board size?
          - How many steps are there from bottom to top?
          - What is the total number of tiles?
          - How many spawn squares are there?
          - Is the course shared?
          - How many floors does the tower have?
          - What is the layout of the board?
          - Length of the track.
          - How many purple squares are there?
          - Our home made board has twelve blues and I suspect that it is short.
          - She says that the track is longer for Blue than for Red.

      - id: reserve
        text: Each player takes the [= units] units of one colour. They start off the board, in that player's reserve.
        basis: ours
        see: [spawn-any-yellow]
        questions:
          - Where do my units begin the game?
          - Do any pieces start on the board?
          - What is the reserve?
          - Who takes red and who takes blue?
          - Is the board empty at the start?
          - Where do I keep the pieces that I have not spawned yet?
          - Do we set units out before the first turn?
          - Which colour pieces do I take?
          - What is the starting position?
          - Do units begin off the board?
          - My brother put all eight of his on the yellow row before the first roll.
          - We are setting up and do not know whether anything goes on the board yet.
          - She started with one piece already on a spawn square, is that right?
          - I have my pieces in a heap next to the board, is that where they start?
          - Where do the pieces go at setup?
          - How do we set up the units?
          - What does reserve mean?
          - Where are my units at the beginning?
          - Do we pre-place any pawns?
          - Where do waiting pieces live?
          - Initial placement?
          - Does everybody begin with nothing on the track?
          - How many units does each player take at the start?
          - How do we set up?
          - At the start he stood his pieces on the yellow squares ready to go, and I kept mine off the board.
          - We are about to begin and my units are all still in the bag, do any go on first?

      - id: first-player
        text: Each player rolls a [= fight_die], and the higher roll takes the first-player marker and the first turn. Roll again on a tie.
        basis: ours
        questions:
          - Who goes first?
          - Who starts?
          - How do we decide the starting player?
          - Does red always begin?
          - We tied the roll for first turn, now what?
          - Do we roll off to see who starts?
          - Does the youngest go first?
          - How is turn order decided?
          - Who takes the opening turn?
          - Does the loser of the last game start?
          - Which player begins?
          - Who gets the first turn?
          - Which of us moves first?
          - He rolled a 4 and I rolled a 1 for the start, so who leads?
          - We rolled to see who begins and both got the same.
          - My sister says that red opens because white does in chess.
          - She says that she should start because she lost last time.
          - Who leads off?
          - Starting player?
          - Who has the first go?
          - How do we choose who opens the game?
          - Do we flip a coin to begin?
          - Who plays first?
          - Is it high roll to go first?
          - Which die decides who starts?
          - Who moves first, red or blue?
          - What if the opening roll-off is level?

      - id: guild-choice
        text: At the start each player chooses one guild card. Set the other guild cards aside in a pile.
        basis: printed
        see: [guild-free-pass]
        questions:
          - How many guild cards do I get?
          - Do we choose guilds or deal them at random?
          - When do I pick my guild?
          - What do we do with the leftover guild cards?
          - Can I have two guilds?
          - Can I change guild in the middle of the game?
          - Where do the unused guilds go?
          - Does everyone take a guild card at setup?
          - Can I swap my guild for one in the pile?
          - Do I get to select which faction I am?
          - How are guilds handed out at the start?
          - Can we both be the same guild?
          - The four guild cards nobody took, are they used?
          - He grabbed three guild cards before we began.
          - What do we do with the guild cards before starting?
          - Am I stuck with the guild I chose?
          - Do we each take one guild card?
          - How do I get a guild?
          - Guild selection at setup.
          - Are guilds assigned randomly?
          - What happens to the rest of the guilds?
          - Can I look at the guilds and take the one I like?
          - Do the extra guild cards get put aside?
          - How many guilds per player?
          - Is it one guild each or do we split all six?
          - Do I draw my guild blind?
          - Which cards do we pick before the first turn?
          - Can I take a second guild later?
          - Do I need a guild to play?
          - Before anyone rolls, what do we do with the six guild cards?
          - Can I trade in my guild for an unused one?
          - We never took guilds, were we meant to.
          - Do the spare guilds go back in the box?
          - Does each person only get one class card?
          - Mum shuffled the guilds and handed one to each of us, should we have chosen?
          - Halfway through he swapped his guild for a spare one because his god never came up.
          - I took two guild cards and she made me put one back.
          - We have four guilds left on the table after picking and do not know what to do with them.
          - Do I pick my own guild?
          - Choosing a guild.
          - Are guilds dealt or drafted?
          - Can I switch guilds?
          - Is my guild picked or random?
          - What about the guilds that nobody wanted?
        rules:
          - id: guild-pick-order
            text: The player who goes second chooses a guild first. Both guild cards stay face up.
            basis: ours
            see: [first-player]
            questions:
              - Who picks a guild first?
              - Is my guild card secret?
              - Do guilds stay face up?
              - We both want the same guild, who gets first pick?
              - Can I hide my guild from my opponent?
              - Does the second player choose guild first?
              - What order do we draft guilds in?
              - Do I have to show my guild card?
              - Who has first dibs on the guilds?
              - Can I keep my guild face down?
              - We both reached for the jade guild, I am going second, who gets it?
              - He is the starting player and also wants first choice of guild.
              - She put her guild face down so that I cannot see which god is hers.
              - I lost the roll-off, do I at least get to choose my guild before him?
              - Who chooses their guild first?
              - Are guilds public?
              - Does the first player pick a guild last?
              - Guild picking order.
              - Is my opponent allowed to know my guild?
              - Are the guild cards revealed?
              - Who selects first, the starter or the other one?
              - Must my guild be visible?
              - Do we conceal our guilds?

      - id: god-pile
        text: Shuffle the [= deck('gods').total] god cards into one face-down pile beside the board.
        basis: ours
        see: [boss-draw-top-card, god-pile-empty]
        questions:
          - Do we shuffle the gods before starting?
          - How do we set up the boss deck?
          - Is the god pile face up or face down?
          - Where does the god pile sit at setup?
          - Can I peek at the next god?
          - Do all 18 gods get shuffled in?
          - How do I prepare the god cards?
          - Can I look through the god deck?
          - Does each player have their own boss deck?
          - Is the order of the gods secret?
          - He sorted the gods by colour and left them showing, should they be mixed?
          - Before the game she wanted to split the gods into a deck for each of us.
          - I sneaked a look at the top god before moving, is the pile meant to be hidden?
          - We are setting up and have a stack of god cards, where do they go?
          - God deck setup.
          - Do the bosses get shuffled?
          - Are the gods face down?
          - What do we do with the god cards at the start?
          - Where do we put the boss cards to begin with?
          - Is there one shared pile of gods?
          - Do we randomise the deities before play?
          - Can we see which god is coming?
          - Are the gods laid out or in a pile?

  - title: Your turn
    rules:
      - id: turns-alternate
        text: Players take turns, with one roll and one move or spawn each. Nothing earns an extra roll or an extra turn.
        basis: ours
        questions:
          - Do I get another turn for rolling a 4?
          - Do I roll again after winning a fight?
          - Are there any bonus rolls?
          - Do we just take turns?
          - How many moves do I get in a turn?
          - Do I get an extra go after scoring?
          - Can I roll twice on my turn?
          - Whose turn is it after a fight?
          - Can I reroll a bad movement roll?
          - Is there any way to go twice in a row?
          - He killed my piece and then picked up the die to go again.
          - I scored and thought that earned me a free roll, she says it is her turn.
          - She threw the maximum and claims a bonus turn.
          - I hated my 1 and wanted to throw it again.
          - Do I go again after a kill?
          - Extra turn?
          - Does rolling the highest number give another go?
          - How many rolls per turn?
          - Do turns simply alternate?
          - What do I do on my turn?
          - How does a turn work?
          - Can I take two turns running?
          - Is there a second roll for anything?
          - Do I get a bonus move for beating a god?
          - Turn structure?
          - I got a 4, moved, and rolled again, and he says that is not a thing.
          - After winning the battle she took another throw straight away.
          - He says that spawning earns another roll as a six does in ludo.
          - I beat the god and carried on rolling, was my turn over?

      - id: movement-die
        text: To move, roll one [= spell(referee.move_die)]-sided die ([= move_die]).
        basis: printed
        see: [choose-any-unit, spawn-any-yellow]
        questions:
          - Which die do I roll to move?
          - Do I use the d4 or the d6 for movement?
          - How do I move?
          - How many dice do I roll for moving?
          - What decides how far I go?
          - Is movement a four sided die?
          - Do I roll both d4s to move and add them?
          - He moved with the six sided die, is that right?
          - What do I throw to advance?
          - How many spaces can a piece go in a turn?
          - What is the furthest I can move on one roll?
          - Can I ever move 5 or 6 squares?
          - Movement dice?
          - Do I have to roll before moving?
          - How does moving around the board work?
          - What do I roll on an ordinary turn?
          - Is the little pyramid the one for walking?
          - What do I roll to move?
          - Which dice is for movement?
          - Do we move with the four sided or the six sided?
          - How is movement determined?
          - How far can I move in a turn?
          - Do I roll one die or two to move?
          - Can I use the d6 to move faster?
          - How many squares do I move?
          - What kind of dice moves the pieces?
          - Is it a d4 to move?
          - Do I move a fixed number of steps or roll for it?
          - She is rolling two dice for her move.
          - How do units get around the board?
          - There are three dice here, which one moves me?
          - What is the range of a move?
          - Do I go 1 to 4 or 1 to 6?
          - How many steps do I take on my turn?
          - What do I roll at the start of my turn?
          - Is the tetrahedron for moving?
          - My son has been moving with the normal six sided die all game.
          - She threw two d4s and moved seven.
          - We have a cube and two pyramids and are not sure which one is for walking.
          - I rolled the d6 and went six squares and he called foul.
          - What die for movement?
          - d4 or d6 to move?
          - Is the triangle die the movement one?
          - Which die advances a piece?
          - What do I throw to go up the tower?
          - Is the pointy die for moving?
        rules:
          - id: exact-distance
            text: Move one unit or one stack exactly as many squares as the die shows, from 1 to [= referee.move_die]. A roll cannot be cut short or shared between units.
            basis: ours
            see: [overshoot]
            questions:
              - Can I move fewer squares than I rolled?
              - Can I split my roll between two pieces?
              - I rolled a 4, can I just go 2?
              - Do I have to use the whole roll?
              - Can I stop short?
              - May I divide the pips among several units?
              - Is it up to the number or exactly the number?
              - Can I move one piece 1 and another 2 with a 3?
              - Can I stop early to land on his piece?
              - Can I save part of a roll for later?
              - I rolled a 4 but only want to go 2 so as to land on her.
              - He rolled a 3 and moved one piece two and another piece one.
              - She stopped a square early to stay out of my reach.
              - I got a 4 and my own stack is three ahead, can I halt on it and drop the rest?
              - Must I move the full amount?
              - Can I use only some of my roll?
              - Can one roll be shared between two units?
              - Is the roll a maximum or exact?
              - Can I move less than the die shows?
              - Splitting a roll.
              - Do I have to go all four squares?
              - Can I cut a move short?
              - May I spread the number across my pieces?
              - Can I give up part of my movement?
              - I had a stack on blue and rolled a 3, and moved it only 1 to be safe, and she says that it must go 3.
              - He threw a 4 and gave two steps to each of his two pieces.
              - I only need 1 to hit him but I rolled a 2, can I waste a step?

      - id: choose-any-unit
        text: You choose which of your units to move, and it may be any of them.
        basis: printed
        see: [must-move]
        questions:
          - Which piece do I have to move?
          - Can I move any of my units?
          - Do I have to move the same piece as last turn?
          - Must I move the front unit first?
          - Do I pick the piece after seeing the roll?
          - Can I move the one at the back instead?
          - Who decides which of my units moves?
          - Can my opponent make me move a particular piece?
          - I have three on the board, which one gets the roll?
          - Do my pieces have to move in order?
          - Can I switch to a different unit each turn?
          - Am I free to choose who advances?
          - Do I have to finish with one piece before moving another?
          - Can I leave my leader and move a straggler?
          - Must I move the piece I just spawned?
          - Is it up to me which one goes?
          - Can I move whichever guy I want?
          - Can I choose which piece to move?
          - Do I have to keep moving the same unit?
          - I have two units out, can I move either?
          - Which unit moves when I roll?
          - Am I forced to move my furthest piece?
          - Can I move a different piece from last time?
          - Does the oldest unit have to go first?
          - He says I must move the one closest to the top.
          - Can I apply the roll to any piece I like?
          - Do I have to say which unit before rolling?
          - Can I alternate between my pieces?
          - May I move the rear piece and leave the front one?
          - Is there a rule about which of my tokens gets moved?
          - I threw a 3 and have several runners, is it my call who takes it?
          - Can I ignore one piece all game and push another?
          - Does the roll belong to a particular unit?
          - Is it a free choice between my stack and my single?
          - Do I have to advance my pieces evenly?
          - I moved my back piece last turn and she says that I have to stick with it.
          - I have a stack and a single out, rolled a 4, and he wants to tell me which to move.
          - My brother says that the piece in the lead must always go first.
          - I have two on blue and threw a 2, and would rather move the lower one.
          - Which of my pieces do I move?
          - Do I get to pick the unit?
          - Can any of my pawns take the roll?
          - Is it my choice what moves?
          - Can I move whichever one I like?
          - I have one on yellow and one nearly at the top, I rolled a 1, and he says that it has to be the top one.
          - She moves a different piece every turn and I thought that you had to finish one first.
          - I rolled and then picked which piece to use, and he says that I should have named it first.

      - id: must-move
        text: Once you have rolled, you must move one of your units. You cannot pass.
        basis: printed
        see: [spawn-is-move, overshoot]
        questions:
          - Can I pass?
          - Can I skip my turn?
          - Do I have to move?
          - I don't like my roll, can I stay where I am?
          - Is moving compulsory?
          - Can I choose not to move anything?
          - Every move is bad for me, am I forced to make one?
          - Can I roll and then do nothing?
          - She wants to sit this turn out.
          - May I forfeit my move?
          - Can I decline to use the roll?
          - Can I just wait on the safe square and not move?
          - My only piece would land in danger, must I still go?
          - Is standing still allowed?
          - Can I hold position this turn?
          - Am I obliged to move after rolling?
          - Can I waste a roll on purpose?
          - Is movement optional?
          - Am I allowed to pass my turn?
          - Do I have to use my roll?
          - Can I refuse to move?
          - What if I don't want to move?
          - Can I stay put?
          - He rolled and did not move anything, is that allowed?
          - Must I move even if it hurts me?
          - Is skipping a turn allowed?
          - Can I leave all my pieces where they are?
          - Moving would put me in a fight I don't want, can I skip?
          - Is there a forced move?
          - Can I throw away a roll I don't like?
          - Can I end my turn without moving?
          - Any move walks me into trouble, can I just not?
          - Can I ignore a roll that would ruin my position?
          - Is passing a thing in this game?
          - Do I have to go if I would rather wait?
          - Can I stall by not moving while I am ahead?
          - Is doing nothing an option?
          - I rolled a 3 which puts my last piece right in front of his stack, so I would like to stay still.
          - She looked at her roll and said pass.
          - My stack is safe on yellow and I have nothing left to spawn, he says that I have to move it out.
          - He is winning and just keeps refusing to move to run down the clock.
          - Passing allowed?
          - Can I forgo my move?
          - Is a move mandatory?
          - Can I miss a go on purpose?
          - Do I have to take a bad move?
          - May I sit tight?
          - I rolled a 2 and every move that I have is terrible, and she says that I have to take one.
          - My one stack would land on his bigger stack with this roll, so I want to do nothing.
          - I had eight on yellow and rolled a 1 and would rather wait for a better number.
          - He says that he can just not move if he does not feel like it.

  - title: Spawning
    rules:
      - id: spawn-any-yellow
        text: To spawn, roll the [= move_die] and put a unit from your reserve on any yellow square. Any number will do.
        basis: printed
        see: [no-fights-on-spawn, own-units-merge]
        questions:
          - How do I get a piece on the board?
          - Which yellow square do I start on?
          - Do I need a particular number to spawn?
          - Can I spawn on any yellow square?
          - Do I have to roll a 4 to come out?
          - Where do new units enter?
          - Do I need to roll before placing a new unit?
          - How does spawning work?
          - Must I begin on the far right yellow?
          - Can I put my new guy on the yellow nearest the blue?
          - Does the roll decide which spawn square I use?
          - Can I spawn straight onto a blue square?
          - Which die do I roll to bring a unit in?
          - How do I bring another piece into play?
          - Do I need a six to get out like in ludo?
          - Where can I place a fresh unit?
          - I rolled a 1, can I still put a piece on?
          - Can I choose my starting space?
          - How do I get started, nothing is on the board?
          - How do I spawn a unit?
          - What roll do I need to get a piece out?
          - Where do I put a new piece?
          - Can I start on whichever yellow I like?
          - How do I enter a unit onto the board?
          - Do I have to roll to spawn or can I just place one?
          - Where are the spawn points?
          - She put her new unit on the last yellow square, can she do that?
          - Is there a specific number needed to enter?
          - How do I get a guy out of my reserve?
          - Do all pieces have to start on the first square?
          - Which squares can I deploy to?
          - How do I add a new unit to the track?
          - It is the first turn and I have nothing out, what do I do with my roll?
          - Can a reinforcement come in on the fourth yellow?
          - Does a low roll stop me from entering?
          - How do pieces get from my hand onto the track?
          - Is there one entry square or do I have a choice?
          - May I introduce a new piece on the leftmost start space?
          - I threw a 2 and he says that I cannot come on without a 4.
          - She brought a new piece in on the yellow closest to the tower and I think it has to be the far one.
          - I rolled a 3 and Dad says that my new unit has to go on the third yellow.
          - He just put a piece on without rolling at all.
          - How do I bring a piece on?
          - Spawning?
          - Any number to spawn?
          - What do I need to come on to the board?
          - Which yellow can a new unit use?
          - How do I get a man out?
          - Where do I spawn?
          - I rolled a 4 and put my new piece on the first yellow, and she says that it must go on the fourth.
          - My friend has been waiting for a high number before bringing anything on.
          - He always spawns on the far left yellow to get a head start, is that cheating?
        rules:
          - id: spawn-is-move
            text: Spawning one unit is your whole move for that turn. The new unit goes no further until a later turn.
            basis: ours
            questions:
              - Can I spawn and move in the same turn?
              - Does spawning use up my turn?
              - After placing a new unit do I also move it by the roll.
              - Can I spawn two units in one turn?
              - Does spawning count as my move?
              - How many units can I spawn a turn?
              - Can I spawn instead of moving?
              - If I roll a 3 do I spawn three units?
              - Can the new piece move straight away?
              - Do I get a move as well as a spawn?
              - I rolled a 4, spawned, and then moved the new piece four squares, and he says no.
              - She brought on two units at once because she rolled a 2.
              - He placed a new unit and also advanced his stack in the same go.
              - I put a piece on yellow and my turn was apparently over, is that right?
              - Does bringing a unit on end my turn?
              - Spawn and move together?
              - Is spawning my whole turn?
              - Can I place a piece and then use the roll?
              - Can I enter several pieces at once?
              - Is it either spawn or move?
              - Does a fresh unit get to walk immediately?
              - Is spawning a free action?
              - One spawn per turn?
              - Do I move after I spawn?
              - I rolled a 3, put a new unit on yellow and moved it 3, and my wife says that is two moves.
              - He rolled a 4 and spawned four units.
              - She spawned one and then moved a different piece with the same roll.

      - id: max-units-on-board
        text: All [= units] of your units may be on the board at the same time.
        basis: printed
        see: [stack-limit]
        questions:
          - How many units can I have on the board at once?
          - Can all eight be out at the same time?
          - Is there a limit on pieces in play?
          - Do I have to wait for one to finish before spawning another?
          - How many pieces does each player have?
          - She has six on the board, is that too many?
          - Can I have more than one unit out?
          - What is the maximum number of my guys on the track?
          - Is there a cap on active units?
          - Can I field my whole army?
          - I already have four out, can I bring on a fifth?
          - Can I have every piece in play simultaneously?
          - Must I keep some units in reserve?
          - Can I have a ninth unit?
          - How many of mine can be climbing at a time?
          - How many pieces can I have out at one time?
          - Can I have all of my units on the board?
          - Is there a maximum number of units in play?
          - Am I limited to one piece at a time?
          - Max units on the board.
          - He has all 8 on the track, is that allowed?
          - Can I keep spawning until I have none left?
          - How many units do I get?
          - Can I spawn another while I still have one climbing?
          - Is the limit four pieces like in ludo?
          - Can I have five separate units running at once?
          - How many tokens can one player have active?
          - Is there a population cap?
          - Can I flood the track with every pawn I own?
          - She thinks only three may be out at once.
          - Is seven on the board at the same time too many?
          - Must one unit get home before the next sets off?
          - How many runners can I have going?
          - I have five out and tried to spawn a sixth, and she says that four is the most.
          - He has brought on every single piece and has none in reserve, is that legal?
          - My cousin says that I cannot start another until my first one is home.
          - Unit limit on the board?
          - How many can I have in play?
          - Can all my men be out together?
          - Is there a cap on how many I spawn?
          - Most pieces allowed on the track?

      - id: respawn-after-death
        text: A unit that dies comes off the board. It has to be spawned again to rejoin the climb.
        basis: printed
        see: [spawn-any-yellow, back-to-reserve]
        questions:
          - What happens when my unit dies?
          - Is a dead piece gone for good?
          - Can a killed unit come back?
          - Where does my piece go after it loses a fight?
          - Do I start again from the bottom when I die?
          - Is death permanent?
          - The god killed my unit, can I use it again?
          - Does a captured piece go back to the start?
          - Do I have to roll to bring a dead unit back?
          - Can I revive my fallen guys?
          - Does the loser get knocked back a few squares or removed?
          - All my units were killed, am I out?
          - Do killed pieces respawn automatically?
          - Does my opponent keep the piece he took?
          - How do I get a lost unit back into the game?
          - My piece got knocked off, now what?
          - Does a dead unit return where it died?
          - Are eliminated pieces out of the game?
          - I lost the fight, what happens to my piece?
          - Do dead units come back?
          - Is my guy out for the rest of the game after dying?
          - Can I respawn a piece that was killed?
          - Is there permadeath?
          - Does a killed piece get sent home?
          - My unit died to the boss, does it start over?
          - She captured my unit, can I re-enter it?
          - Where do dead pieces go?
          - Do I take my unit off the board when it is killed?
          - Does a defeated unit go back to yellow by itself?
          - Do I have fewer pieces once one dies?
          - How does a dead unit get back on the board?
          - My pawn was wiped out near the top, does it lose all its progress?
          - Is a piece that got taken lost to me?
          - When a unit is destroyed does it leave the board?
          - Does a casualty get another life?
          - After being knocked out does a unit go back to my supply.
          - Do I get my piece back after he kills it?
          - He beat my piece near the top and I put it back on yellow, but he says that it comes off altogether.
          - I lost three units in fights and she has kept them as prisoners.
          - The god killed my piece and my friend says that I am down to seven for good.
          - My unit lost and I only moved it back one square.
          - Dead units?
          - Are killed pieces lost for ever?
          - What happens to a slain unit?
          - Can a beaten piece rejoin the game?
          - Where does a unit go when it dies?
          - Is dying permanent?
          - I lost a fight and she says that my piece is out for the rest of the game.
          - He put my dead unit back in the box.
          - My piece was beaten on blue, does it go back to yellow or off the board?
          - Half my men are dead and I want to know if I ever see them again.

      - id: respawn-after-scoring
        text: A unit that gets past a god comes off the board. You may spawn it again to score more points.
        basis: printed
        see: [spawn-any-yellow, back-to-reserve]
        questions:
          - Can I reuse a unit after it scores?
          - What happens to a piece once it gets past the boss?
          - Does a unit that scored stay at the top?
          - Can the same piece score twice?
          - Is a piece retired after it beats the god?
          - Can I send a finished unit up again?
          - Can I score more than eight points?
          - All eight of mine have scored, what now?
          - Do I take my piece off after it earns a point?
          - Can a unit that made it through be spawned again?
          - Does a piece that has ascended come back?
          - My guy beat the boss, where does he go?
          - Can a successful unit do a second lap?
          - Are scored pieces out for the rest of the game?
          - After getting a point does the unit go round again.
          - Do pieces that reach the promised land return to play?
          - My unit beat the god, can I spawn it again?
          - Do scored units come back?
          - What do I do with my piece after it scores?
          - Is a unit that passed the boss removed from the board?
          - Can I use a piece again after it has finished?
          - Do pieces that got home stay home?
          - He is reusing a unit that already scored, is that legal?
          - Can one unit earn several points over the game?
          - Does the winning piece remain on purple?
          - Once a unit clears the tower is it finished.
          - Can I run the same unit through again for another point?
          - Do I run out of units as they score?
          - After beating the boss does my piece restart at the bottom.
          - Is there a finished area where scored pieces stay?
          - My runner got through, is he available for another trip?
          - Can I recycle the units that cashed in?
          - Do I only get eight chances to score?
          - Can a victorious piece start from the bottom again?
          - I scored with a stack of four and she says that those four are finished for the game.
          - He got one past the god and then spawned that same piece again.
          - All my units have been through and there are ten minutes left, do I just sit here?
          - I left my piece on top of the tower after it scored and he told me to take it off.
          - Can scored pieces be used again?
          - Does a unit retire after scoring?
          - Can a piece make a second run?
          - Where do units go after they score?
          - Can a unit that earned a point climb again?
          - I got two past the god and he says that they are done and I have six left to play with.
          - She scored a unit and a minute later it was back on yellow.

      - id: back-to-reserve
        text: Units that die or score go straight back to their owner's reserve, ready to spawn from that player's next turn.
        basis: ours
        questions:
          - How soon can I respawn a unit?
          - Is there a cooldown before a unit can come back?
          - Do I have to wait a turn to reuse a piece?
          - Can I respawn on the very same turn?
          - Is a removed unit available on my next turn?
          - Is there a respawn delay?
          - How many turns does a piece sit out?
          - Do removed units go to my reserve?
          - Is there a waiting period before respawning?
          - How long until that unit is usable again?
          - He killed my piece and says that it has to sit out a round before I bring it back.
          - I scored and wanted to put the piece back on in that same turn.
          - She lost a unit on my turn and spawned it on her very next go, is that too soon?
          - My stack just came off, can I start spawning those next turn or is there a wait?
          - When can a dead unit be spawned again?
          - Respawn timer?
          - Is there a time out for killed pieces?
          - Can I respawn straight away?
          - How long is a unit out of action?
          - Are dead and scored units available at once?
          - Must a piece miss a turn before returning?
          - Do killed and scored units go back to the same reserve?
          - When is a piece ready again?

  - title: Climbing
    rules:
      - id: board-route
        text: The route runs along the yellow squares from the far right to the far left. It then turns onto the blue squares and climbs to the purple one.
        basis: printed
        see: [board-squares]
        questions:
          - Which way do we go round the board?
          - What is the path up the tower?
          - Do we move left or right along the yellow squares?
          - Where do I go after the last yellow square?
          - What order do the colours come in?
          - Which end of the yellow row is the start?
          - How do I get from yellow onto blue?
          - What is the direction of travel?
          - Can I go straight up from any yellow square?
          - Where does the track end?
          - Do I have to walk along the rest of the yellows before climbing?
          - Is it right to left along the bottom?
          - Which square comes next after the far left yellow?
          - Explain the route?
          - Where is the finish?
          - Is it yellow then blue then purple?
          - Can I take a shortcut to the blue squares?
          - How does the board flow?
          - Which direction do the pieces travel?
          - Where does the path start and finish?
          - Do I go left along the yellow first?
          - Where do I go from the spawn squares?
          - How do I get to the top?
          - What way do we move on the board?
          - When do I turn onto the blue?
          - Do we start from the right or the left?
          - After yellow do I go to blue or purple.
          - Which way is forward on the bottom row?
          - What is the order of the squares?
          - Is it clockwise or anticlockwise?
          - He went from the first yellow directly to the blue, is that the way?
          - I am lost, where do the pieces head from the start?
          - Do we cross the base before going up?
          - Which side of the bottom row leads into the tower?
          - What is the sequence from spawn to boss?
          - Where does the track bend?
          - I spawned on the far right and she says that I have to cross all the yellows before going up.
          - He is moving left to right along the base and I am going the other way.
          - I am on the last yellow and rolled a 2 and cannot see where the path goes.
          - My son hopped from the middle yellow directly on to the tower.
          - Which way do we go?
          - Direction of play on the board?
          - How does the course run?
          - Where do the yellow squares lead?
          - Path?
          - Where does the climb begin?
        rules:
          - id: five-rolls
            text: On the standard board, a unit needs at least [= count(2 + blue // referee.move_die, 'roll')] to reach the top.
            basis: printed
            questions:
              - What is the fewest rolls to reach the top?
              - How many turns does it take to get to purple?
              - How fast can a unit reach the end?
              - Can I get to the boss in four rolls?
              - Minimum number of moves to finish.
              - He got to the top in three turns, is that possible?
              - What is the quickest possible climb?
              - How many rolls at least to cross the board?
              - Shortest number of turns to the god.
              - Does it take five rolls to get up?
              - He was at the god on his fourth turn and I think that he miscounted.
              - She claims that you can get from reserve to purple in three rolls.
              - I rolled fours every time and it still took five turns, is that the best possible?
              - We are arguing about how quickly anyone could possibly score.
              - Minimum rolls to the summit?
              - What is the fastest run?
              - How few turns can a climb take?
              - How many throws to reach the boss?
              - What is the least number of moves to purple?
              - How long does it take a piece to get up the tower?
              - Soonest that I can reach a god?
              - Can it be done in under five rolls?

      - id: forward-only
        text: Units only ever move forwards, towards the purple square at the top of the tower.
        basis: printed
        questions:
          - Can I move backwards?
          - Can I go back down the tower?
          - May I reverse to attack a piece behind me?
          - Do I always have to move towards the top?
          - Can I retreat to a yellow square?
          - Can units move sideways?
          - Is it one way only?
          - Can I step back to join my other piece?
          - He moved his unit down, is that legal?
          - Can I turn around?
          - Can a piece move away from purple?
          - Must I always advance?
          - Can I back up to avoid getting hit?
          - Can I descend?
          - Can I move in either direction?
          - Is backtracking allowed?
          - Can I use my roll to go the other way?
          - Are backward moves allowed?
          - Can I go back a few squares?
          - Can I move down to land on an enemy behind me?
          - Do units have to go up?
          - Can I retreat?
          - Can a stack move backwards?
          - Is it legal to move away from the top?
          - Can I run back to safety?
          - She reversed her piece to attack mine.
          - Do I have to keep heading to the purple square?
          - Can I change direction?
          - Can I move back towards the start?
          - May a unit ever go down a level?
          - Can I drop down a step to dodge him?
          - His piece is just below mine, can I go back for it?
          - Is the track a one way street?
          - Can I use a roll to go in reverse?
          - Are we only allowed to climb?
          - Can I withdraw a unit down the tower?
          - She is one square below me and I rolled a 1, can I drop back on to her?
          - He moved his stack back down to yellow to keep it safe.
          - I went past my own piece and want to come back to stack with it.
          - My dad backed away from the god because he was not ready.
          - Backwards?
          - Can I go down?
          - Can I head back to the base?
          - Is reversing legal?
          - Only upwards?
          - Can I attack a piece that is behind me?

      - id: passing-over
        text: Units pass freely over other units, friend or enemy. Only the square where the move ends matters.
        basis: ours
        see: [fight-needs-same-square]
        questions:
          - Can I jump over other pieces?
          - Do enemy units block my way?
          - Can I move through an occupied square?
          - Can I hop over my own piece?
          - Does a stack form a blockade?
          - Can I overtake his unit?
          - Can I leapfrog?
          - Does an occupied square count when I move through it?
          - Is the path blocked by a stack?
          - Do I pick up my own units as I go by?
          - Can I go through an enemy stack?
          - Can I get past a piece that is in my way?
          - He has a big stack on the next square and says that nothing can get past it.
          - I rolled a 4 and went over two of her pieces, and she says that I had to stop at the first.
          - My own unit is in the way, do I skip it or count its square?
          - She hopped over me and I think that I should have blocked her.
          - Can pieces block?
          - Jumping over units.
          - Can I pass an enemy?
          - Do I have to stop when somebody is in my path?
          - Can I move past his stack?
          - Can a wall of units stop me?
          - Do I get by other pieces freely?
          - Does anything happen to pieces that I pass through?
          - May I go around or over an opponent?
          - Are there roadblocks?
          - His piece is one ahead of mine and I rolled a 3, and he says that I cannot get past.
          - She has two stacked on the next square and calls it a wall.
          - I moved 4 straight through his stack and he says that it blocks the way.
          - There is an enemy between me and the square that I would land on.
          - Her units are in front of mine, am I stuck behind them?

      - id: overshoot
        text: A roll that would carry a unit beyond the purple square stops it there. You do not need the exact number.
        basis: ours
        see: [boss-draw-top-card]
        questions:
          - Do I need an exact roll to land on purple?
          - What if I roll more than I need to reach the top?
          - I am one away from the end and rolled a 4.
          - Do I bounce back if I overshoot?
          - What happens to leftover movement at the last square?
          - Can I go beyond the purple square?
          - Must I land exactly on the final square?
          - My roll takes me off the end of the board.
          - Rolled too high to land on the top square.
          - Do I need the exact number to finish?
          - I am one square from purple and rolled a 3, and he says that I cannot move.
          - She needed a 2 to reach the top, threw a 4, and bounced back two.
          - My stack is three away and I got a four, does it arrive?
          - He says that I have to land on the top dead on, as in ludo.
          - Exact roll for purple?
          - Overshooting the top.
          - What if I roll too much at the end?
          - Do extra pips matter at the summit?
          - Can I reach purple with a bigger roll than needed?
          - Does the final roll have to be precise?
          - What if my move would go past the last square?
          - Is the excess wasted when I reach the top?
          - I rolled past the end.
          - Do I stop on purple if I roll over?
          - I had a stack two from the top and rolled a 3, and she says that I lose my turn.
          - He was on the last blue, threw a 4 and went to the god, and I say that he needed a 1.

  - title: Stacks
    rules:
      - id: stack-limit
        text: You may stack your own units on top of one another, up to [= units] in a stack.
        basis: printed
        questions:
          - How many units can I stack?
          - Can I put two of my own pieces on the same square?
          - What is the maximum stack size?
          - Is stacking allowed?
          - Can I stack all eight?
          - Is there a limit to how tall a stack gets?
          - Can I pile my pieces on top of each other?
          - He has six in one stack, is that legal?
          - Can I add another unit to a stack of four?
          - How do I make a stack?
          - Can my units share a space?
          - How high can I build a pile?
          - Can I double up?
          - How many of my guys fit on one square?
          - Can I stack with my opponent's pieces?
          - Biggest stack allowed?
          - Can I combine my units?
          - Can I stack my pieces?
          - How big can a stack be?
          - What is the most units in one stack?
          - Can two of my units be on the same space?
          - Max stack height?
          - Can I put a third piece on my stack?
          - Is a stack of five allowed?
          - Can I land on a square that I already occupy?
          - Can all my pieces go in one big pile?
          - Is the stack limit two or more?
          - Can I put one unit on top of another?
          - How many pieces can share a square?
          - Can I group my units up?
          - Could I make one giant stack of everything.
          - Is a stack of seven too tall?
          - Can my pieces ride on each other?
          - Is there a ceiling on units per stack?
          - May I join two stacks of four?
          - Are friendly units allowed to team up on a square?
          - She has all eight in one tower and I think that four is the most.
          - I put a fifth on my pile and he told me that it is too tall.
          - My friend says that two of my pieces can never be on one square.
          - He keeps piling them up on yellow, is there no end to it?
          - Stack size limit?
          - How many in a stack?
          - What is a stack?
          - How tall can a pile be?
          - Is an eight stack legal?
          - Stacking?
        rules:
          - id: own-units-merge
            text: Your own units always merge into one stack when they end up on the same square, of any colour, whether by moving or by spawning.
            basis: ours
            see: [no-unstacking]
            questions:
              - Do I have to stack when I land on my own unit?
              - Is merging automatic?
              - Can two of mine share a square without stacking?
              - Can I stack on a yellow square?
              - If I spawn onto my own piece do they merge?
              - Do two stacks merge when they meet?
              - Is stacking optional?
              - Can I build a stack on the spawn squares?
              - Can I keep them separate on the same square?
              - Does spawning on top of my stack add to it?
              - I landed on my own piece but want to keep them as two separate units.
              - She spawned on to the yellow where she already had one and says that they are not a stack.
              - I had two on yellow and spawned a third on the same square, and he says that you cannot stack there.
              - My stack of two finished on my stack of three, are they now five?
              - Must my units stack when they meet?
              - Is stacking forced?
              - Do friendly pieces combine automatically?
              - Can I stack by spawning?
              - Can I choose not to merge?
              - Is stacking on yellow allowed?
              - Do my own pieces have to join on the same square?
              - Can my two units sit side by side on one space unstacked?
              - What if I end my move on my own unit?
              - What happens if I land on my own piece?
              - I moved a single on to the square with my other single and he says that they are stuck together now, did I have no choice?
              - I had one on yellow and spawned another there, and she says that makes a stack.

      - id: stack-moves-as-one
        text: A stack moves as one unit, all together on one roll.
        basis: printed
        see: [exact-distance]
        questions:
          - Does a stack move together?
          - How does a stack move?
          - Do I roll once for the whole stack?
          - Do I roll for each piece in a stack?
          - Is a stack slower than a single unit?
          - Does a stack of three move three times as far?
          - Does the whole pile move on one roll?
          - Do stacked pieces count as one for movement?
          - I rolled a 2, do all four stacked units go 2?
          - Does moving a stack count as one move?
          - Do stacked units travel as a group?
          - Is the roll divided by the size of the stack?
          - How far does a stack go?
          - Do the bottom pieces come along when the stack moves?
          - Does a big stack move the full distance?
          - Is a stack treated as a single piece?
          - Do all the pieces in a stack move at the same time?
          - How do I move stacked units?
          - Does a stack need one roll or several?
          - When my stack moves does every unit go with it?
          - Is a stack one unit when moving?
          - Do stacks move any differently from single pieces?
          - He moved his whole stack with a single roll, is that right?
          - Can I move three stacked pieces with one die?
          - Does stacking change how far I move?
          - Stack movement?
          - Do I carry the entire pile along?
          - Is there a speed penalty for a stack?
          - Do my piled up pieces all advance on the one throw?
          - Does a stack use up more of my roll?
          - Is moving a stack the same as moving one piece?
          - Do I need a separate turn for each unit in the stack?
          - Does the group go as a block?
          - I have four stacked and rolled a 3, and he says that I need a roll for each of them.
          - She had five piled up, threw a 4 and moved the lot four squares.
          - I had a pair on blue and rolled a 1, and my brother says that only the top one moves.
          - He wants to multiply his roll by the three units in his stack.
          - I have two on the same yellow and got a 3, do they both go three?
          - Do they all move together?
          - Moving a stack.
          - Does one roll move the entire pile?
          - Do stacked pieces go the same distance?
          - I had a stack of three and rolled a 4, and she says that just one unit moves and the others stay.
          - He rolled a 2 and moved all six of his stacked pieces at once, surely not.
          - My four on yellow rolled a 1, and my brother says that each needs its own turn.
          - She says that the roll is shared out among the units in my stack.
          - I moved my pile of two with one throw and was told that only one of them may go.

      - id: no-unstacking
        text: A stack can never be split. Once stacked, units stay together.
        basis: printed
        see: [stack-loses-one]
        questions:
          - Can I split my stack?
          - Can I unstack?
          - Can I take the top piece off and move it alone?
          - Can I leave one unit behind?
          - Is stacking permanent?
          - Can I break up a stack?
          - Can I separate my pieces again?
          - He peeled one off his pile, is that allowed?
          - Can I divide a stack of four into two pairs?
          - Can I move just part of a stack?
          - Once they are stacked are they stuck together.
          - May I send one ahead from the group?
          - Can I detach a unit?
          - I regret stacking, can I pull them apart?
          - Can I split up on a yellow square?
          - Can I send only one of the stack to the boss?
          - Is there any way out of a stack?
          - Can a piece leave its stack?
          - Can stacked units be separated?
          - Can I move one piece out of a stack?
          - Can I take a unit off my stack?
          - Can I break my stack into singles?
          - Do stacked pieces have to stay together?
          - Is unstacking allowed?
          - Can I move only the top unit?
          - I stacked two last turn and want to move just one now.
          - Can I drop a piece off as the stack goes?
          - Is a stack locked once it is made?
          - Can I split a stack in half?
          - Can I dismantle my pile?
          - Can they go their separate ways later?
          - Are pieces glued together once they stack?
          - He has three piled up and wants to run just one.
          - Can I shed a unit from the stack as a blocker?
          - Can a stack be taken apart before the boss?
          - Can one guy hop off the pile?
          - Can I spread my stack out again?
          - I have three stacked and rolled a 2, and I want to send just one on and leave two behind.
          - He broke his pile in two just before the god.
          - She took one off her stack to attack me.
          - I stacked by accident and now he will not let me separate them.
          - I had five on yellow and wanted to move only two of them out.
          - Splitting stacks.
          - Can a pile come apart?
          - Can I undo a stack?
          - Is a stack for ever?
          - Can units part once they have merged?
          - I have a stack of four and want to peel one off to hit his piece, and he says that I cannot.
          - She lifted the top unit from her stack and moved it by itself.
          - He left two behind on yellow and carried on with the rest of the stack.
          - I would like to send my stack to the god one at a time.
          - I had three together, rolled a 1, and moved just one of them, and she says that is illegal.

  - title: Fighting the other player
    rules:
      - id: fight-needs-same-square
        text: To fight the other player, you must land on the same square as their unit.
        basis: printed
        see: [passing-over, no-fights-on-spawn]
        questions:
          - How do I start a fight?
          - Can I attack a piece on the next square?
          - Do I have to land exactly on him to attack?
          - When does a battle happen?
          - Do we fight if I pass over his unit?
          - Can I attack from a distance?
          - What happens when I land on my opponent?
          - Does being adjacent trigger combat?
          - How do I attack the other player?
          - I moved past her piece, is that a fight?
          - We are on the same blue square, what now?
          - What triggers combat between players?
          - Can I hit someone one space away?
          - Do we need to be on the same space to battle?
          - Can he attack me as I go by?
          - How close must I be to challenge a unit?
          - Do I need to end my move on the enemy to capture it?
          - When can I attack my opponent?
          - How do I initiate combat?
          - Do I have to be on the same square to fight?
          - Can I fight a piece next to me?
          - Does passing an enemy cause a fight?
          - I landed on her piece, do we battle?
          - Is there ranged attack?
          - How do I capture an enemy unit?
          - What starts a player fight?
          - Can I attack someone that I jump over?
          - Can I attack the unit right behind me?
          - When do two players fight?
          - My move ends on his square, what happens?
          - We are side by side, is that close enough to attack?
          - I overshot his piece by one, can I still hit it?
          - Do I have to finish my move on top of her to battle?
          - Can I choose to attack anyone on the board?
          - What causes two units to clash?
          - I ended right next to her piece and she says that we do not fight.
          - He went past me and wanted to roll for a fight on the way.
          - I am directly behind his stack, can I have a go at it from here?
          - She stopped one above me and attacked.
          - How do fights start?
          - How do I attack?
          - What counts as an attack?
          - When is there combat?
          - What must happen for a battle?
          - Can neighbours fight?
          - I stopped one square short of him and said that I attack, and he laughed.
          - Her piece is on the square above mine, and she says that is near enough for a fight.
          - I rolled a 4, passed his unit on the way, and he wants to battle.
        rules:
          - id: fight-compulsory
            text: If you land on an enemy on a blue square, the fight is compulsory. Neither player may decline or retreat.
            basis: ours
            questions:
              - Can I refuse to fight?
              - Is combat optional if I land on him?
              - Can we agree to share a blue square in peace?
              - Can the defender run away?
              - Can I decline a battle?
              - Am I forced to attack when I land on an enemy?
              - Can we call a truce and not fight?
              - Is the fight mandatory?
              - Can I surrender instead of rolling?
              - What if neither of us wants to fight?
              - I landed on his stack of six with my single and would prefer not to attack.
              - She landed on me and I want to back off instead of rolling.
              - We are on the same blue square and both happy to leave each other alone.
              - He says that as attacker he can choose whether there is a battle.
              - Do we have to fight?
              - Is fighting optional?
              - Can I avoid the fight after landing on him?
              - Can I flee?
              - Must there be a battle on blue?
              - Can enemies coexist on a blue square?
              - Can I back out of combat?
              - Can I land on her without attacking?
              - Is there a way to opt out of a duel?

      - id: no-fights-on-spawn
        text: Nobody can fight on the yellow spawn squares.
        basis: printed
        questions:
          - Can I attack on a yellow square?
          - Are the spawn squares safe?
          - Can I be killed on yellow?
          - Is there a safe zone?
          - He landed on my piece on the starting row, do we fight?
          - Can I spawn kill?
          - Is fighting allowed in the start area?
          - Am I protected while on the yellow spaces?
          - Where can't I be attacked?
          - Do battles happen on spawn?
          - We are both on the same yellow square, is there combat?
          - Can she capture my piece that just spawned?
          - Is spawn camping possible?
          - Are my units immune at the base?
          - Can I fight on every square?
          - If I spawn on top of an enemy do we battle?
          - Can I knock someone off the bottom row?
          - Can you fight on the spawn squares?
          - Is yellow safe?
          - Can I be attacked on the starting squares?
          - Can I kill a piece that is sitting on yellow?
          - Are there any safe squares?
          - I landed on an enemy on a yellow square, what happens?
          - Is there spawn protection?
          - Does combat happen on yellow?
          - He attacked me on the spawn, is that allowed?
          - Can my piece be taken before it leaves the start?
          - Are the yellow tiles a neutral zone?
          - Is there anywhere that fights are not allowed?
          - No fighting on spawn, right?
          - She is sitting on yellow and I land there, can I send her off?
          - Can I hide on the start squares without being hit?
          - Is the base of the tower a peaceful area?
          - Can he pick off my units as they come in?
          - Do enemies on one spawn tile have to roll?
          - I spawned on the yellow where her piece was and tried to knock it off.
          - He has a stack of six parked on yellow and says that I cannot touch it.
          - She landed on my unit on the last yellow and picked up the dice.
          - I had three on yellow and he moved on to them and says that we battle.
          - Fight on yellow?
          - Is the start safe?
          - Can units be hurt on the spawn row?
          - Combat on the base squares?
          - Can I be captured on a starting space?
          - I moved from one yellow to another where he had a piece, and he says that there is no fight.
          - She wants to attack my stack while it is still on the bottom row.
          - He landed on me on a yellow square, won the roll and took my piece, and now we are not sure.
          - I have been building on yellow all game and he is desperate to attack it.
        rules:
          - id: share-yellow
            text: Units of both players may share a yellow square.
            basis: ours
            questions:
              - Can both colours occupy one yellow square?
              - Can I spawn on a yellow square that he is occupying?
              - Does an enemy block a spawn square?
              - Can red and blue share a square?
              - All the yellow squares are taken by her, can I still spawn?
              - Does the spawn square have to be empty?
              - Can I block the spawn squares?
              - Is a yellow square full if my opponent is on it?
              - Can opposing units coexist on yellow?
              - May I stop on a yellow that is occupied?
              - He is sitting on the yellow that I want and says that it is taken.
              - I moved on to a yellow with her stack on it, do we both just stay there?
              - She says that I have to pick an empty yellow to spawn on.
              - We have red and blue pieces on the same start square and wonder whether that is allowed.
              - Can we both be on the same yellow?
              - Can I spawn where the enemy is?
              - Sharing a spawn square.
              - Can two players stand on one starting space?
              - Is an occupied yellow off limits?
              - Can my opponent lock me out of spawning?
              - Can I end my move on a yellow with his piece on it?
              - Do both sides fit on a yellow tile?
              - He has units on all four yellows and says that I am locked out.
              - She says that I cannot put my piece on that yellow because hers is there.
              - My move would end on the yellow that his stack is on, and he says that it is occupied.

      - id: fight-dice
        text: In a fight, both players roll one [= fight_die] each, at the same time.
        basis: printed
        see: [highest-roll-wins]
        questions:
          - Which dice do we use to fight each other?
          - Do we both roll in a fight?
          - What do I roll when I attack another player?
          - Is player combat d4 or d6?
          - Who rolls first in a battle?
          - Do we roll at the same time?
          - Does the defender get to roll?
          - How many dice each in a duel?
          - How does fighting another player work?
          - Why are there two four sided dice?
          - Do I use the six sided die against my opponent?
          - Are battle rolls simultaneous?
          - What die for pvp?
          - Does only the attacker roll?
          - I landed on him, what do we roll?
          - Can I wait to see her roll before I throw mine?
          - Do I use my movement roll for the fight or roll again?
          - What dice are used in a player fight?
          - How do we roll for a battle?
          - Do both players roll or just one?
          - Which die do I use to attack my opponent?
          - Does the attacker roll before the defender?
          - Do we each get a d4 for combat?
          - How is a fight between players rolled?
          - He wants to use the d6 for our fight.
          - What are the battle dice?
          - Do we throw together or take turns in a fight?
          - Combat dice?
          - What does the defender roll?
          - How many dice are rolled when two units clash?
          - We have collided, which dice do we grab?
          - Do I sit there while he rolls or do I roll too?
          - Is it one roll each in a fight?
          - Is the cube used between players?
          - Do we roll off with the d4s?
          - I attacked and rolled, and she says that she gets a roll too.
          - He landed on me and reached for the d6.
          - She waited to see my number before throwing hers.
          - I moved 3 to land on him and he says that the 3 is my fight roll.
          - Which die for fights?
          - How does combat work?
          - What do we throw in a duel?
          - Fight rules?
          - What gets rolled in a battle between players?
          - How do we fight?
        rules:
          - id: one-die-each
            text: Each side rolls one die with no bonus, whatever the size of its stack.
            basis: ours
            questions:
              - Does a bigger stack roll more dice?
              - Do I get a bonus for outnumbering him?
              - Does a stack add to my fight roll?
              - Do I roll one die per unit in a stack fight?
              - Are there any combat modifiers?
              - Does my stack of five get five dice?
              - Is a stack stronger in battle?
              - Do I get plus one for each extra piece?
              - Does stack size change the roll?
              - Do stacks have an advantage on the dice?
              - He has four in his stack and wants to roll four dice against my one.
              - She added two to her roll because she had two more units than me.
              - My stack of six attacked a single, surely I get some edge on the roll?
              - He says that a bigger pile rolls twice and keeps the best.
              - Do stacks roll extra dice?
              - Stack bonus in combat?
              - Does outnumbering help my roll?
              - How many dice does a stack roll in a fight?
              - Do more units hit harder?
              - Is it still one die with a big stack?
              - Does a larger pile fight better?
              - Any modifier for numbers?
              - I attacked with a stack of three and picked up three dice, and she says one.
              - His five against my one, and he wants plus four on the roll.

      - id: highest-roll-wins
        text: The higher roll wins the fight, and the loser's unit dies.
        basis: printed
        see: [tie-goes-to-attacker, respawn-after-death]
        questions:
          - Who wins a fight?
          - Is it high or low roll that wins the battle?
          - I rolled 3 and he rolled 2, who dies?
          - What decides the winner of combat?
          - Does the defender kill me if she rolls higher?
          - Can the attacker lose?
          - Does the lower number lose its piece?
          - I attacked with a 1 against a 4, what happens?
          - How is a duel resolved?
          - Do I need to beat his roll by two?
          - Is bigger better in a fight?
          - Which piece gets removed after we both roll?
          - Does the winner kill the loser?
          - She got a 4 and I got a 2 in our battle.
          - Do I automatically capture when I land on him?
          - What do I need to roll to beat the other player?
          - How do we compare the fight dice?
          - How do you win a fight against another player?
          - Does the higher roll win?
          - I got a 4 and she got a 1, who wins the fight?
          - Who dies in a battle?
          - Does lowest or highest win in combat?
          - I attacked and rolled lower, do I die?
          - He beat my roll, is my piece killed?
          - How is the outcome of a fight decided?
          - Can the defender win and kill the attacker?
          - What happens to the loser of a fight?
          - My 2 against his 3, who is removed?
          - Is it simply the bigger number that wins?
          - Who survives the battle?
          - Attacker 1, defender 3, what is the result?
          - I outrolled her, is her piece dead?
          - Do I want a big or a small number in a fight?
          - He landed on me but I rolled more, who stays?
          - Does the attacker always win or do the dice decide?
          - I attacked with a 1 and she defended with a 3, and she says that my piece is dead.
          - He landed on me and threw 4 against my 2.
          - I was the defender and rolled higher, and he says that only the attacker can kill.
          - She got 2, I got 3, and she thinks that low wins.
          - I landed on him, rolled a 3 to his 4, and lost my unit, is that right?
          - He rolled 1 and I rolled 2 when he attacked me, whose piece comes off?
          - High or low in a fight?
          - Who loses the battle?
          - Whose unit is removed after the rolls?
          - Can I die when I am the one attacking?

      - id: tie-goes-to-attacker
        text: If both players roll the same number, the attacker wins.
        basis: printed
        questions:
          - Who wins a tie in a fight?
          - We both rolled the same number.
          - What if the dice match in a battle?
          - Do we reroll a tied fight?
          - Does the defender win ties?
          - We both got a 3, who dies?
          - Do both units die on equal rolls?
          - Is a drawn fight won by the attacker?
          - Doubles in combat, what happens?
          - How are ties broken in a duel?
          - I attacked and we tied.
          - Same result on both dice, now what?
          - Who has the advantage when rolls are even?
          - He landed on me and we each threw a 2.
          - Tie on the battle roll.
          - Identical rolls, does anyone lose a piece?
          - What happens on a draw when fighting?
          - 4 vs 4 who takes it.
          - What happens if we roll the same in a fight?
          - Tie in combat?
          - Both of us rolled 4, who wins?
          - Do ties go to the attacker or the defender?
          - Equal rolls in a battle.
          - We tied, do we roll again?
          - We rolled matching numbers.
          - She attacked me and we both got 1, do I die?
          - Does nobody die on a tie?
          - I rolled a 2 and he also rolled a 2.
          - Who loses when the fight is a draw?
          - Does the one who landed win on the same number?
          - Is a tied roll a stand off?
          - The dice came up identical when we clashed, who goes home?
          - Does the defender hold the square on a level roll?
          - Both dice show 3.
          - A pair of ones in the fight, now what?
          - Attacker and defender got the same number.
          - Does the defender have to roll strictly higher?
          - Neither of us rolled higher.
          - We both rolled a 1 in the fight.
          - Both rolled 3 when fighting.
          - We each rolled a 4 in our battle.
          - I landed on her and we both threw 2, and she wants a reroll.
          - He attacked, got a 4, I got a 4 too, and he says that he wins.
          - I moved on to his square and rolled a 1, and he rolled a 1 as well.
          - She attacked with a 3 and I defended with a 3, and I say that I survive.
          - We matched in the fight and my brother says that both pieces die.
          - Tied fight?
          - Draw in combat.
          - Level rolls in a battle.
          - Who wins on equal dice?
          - Fight tie.
          - I attacked him, I rolled a 2, he rolled a 2, and he says that nothing happens.
          - She landed on my stack and we both got fours.
          - He hit my piece, threw a one, and so did I.
          - We rolled the same in the fight and my dad says that the defender keeps the square.
        rules:
          - id: mover-attacks
            text: The attacker is the player who moved onto the square, and stays the attacker for the whole fight.
            basis: ours
            questions:
              - Who counts as the attacker?
              - Which of us is the defender?
              - Do we swap attacker each round of a stack fight?
              - Am I still the attacker after losing a roll?
              - Is the attacker the one who moved?
              - Does the attacker change during the fight?
              - What does attacker mean?
              - I was on the square first, am I attacking or defending?
              - Do the roles switch between rolls?
              - Define attacker?
              - She moved on to my square but says that I am the attacker because I have the bigger stack.
              - After I lost the first roll of our stack fight he said that he was attacking now.
              - We tied on the second roll and cannot agree who the attacker is by then.
              - I was there first and he landed on me, which of us is attacking?
              - Who is the attacker?
              - Who is defending?
              - Does attacker alternate?
              - How do we know who attacks?
              - Is the one who lands the aggressor throughout?
              - Do we take turns being the attacker?
              - Attacker or defender, which am I?
              - Does the defender ever become the attacker?

      - id: stack-loses-one
        text: A stack that loses a roll loses only one of its units.
        basis: printed
        see: [fight-until-one-side-left, stack-boss-retry]
        questions:
          - Does my whole stack die if it loses a fight?
          - How many units does a stack lose in a battle?
          - My stack of three lost the roll, what do I remove?
          - Do I lose one piece or all of them?
          - Can a single unit wipe out a stack with one roll?
          - How many casualties for each lost roll?
          - I beat his stack, are they all dead?
          - What happens when a stack loses to the other player?
          - Is only the top piece killed?
          - Do I lose as many as the difference in the dice?
          - Does one bad roll kill the entire pile?
          - My stack got attacked and lost, how many die?
          - Does a stack work like extra lives in combat?
          - She says my whole group is gone after one loss.
          - How much damage does a stack take when it is beaten in a duel?
          - If my stack loses a fight do I lose everything?
          - How many pieces die when a stack is beaten by a player?
          - Does a stack lose just one unit?
          - His single beat my stack of four, do all four die?
          - I lost a roll with a stack, how many come off?
          - Do stacked units die together?
          - What does a stack lose when it is outrolled?
          - Can a whole stack be captured at once?
          - Is it one unit per lost roll?
          - Stack loses a battle.
          - Do I remove the whole pile or only one after losing to my opponent?
          - I won against her stack of two, do I kill both?
          - A single attacker outrolled my tall pile, do I lose the lot?
          - Is it one casualty or a total wipe?
          - Does my stack shrink by one when it loses?
          - How many of his do I knock off by winning one roll?
          - My three lost to her one, am I down to two?
          - My stack of six lost one roll to her single and she wants all six gone.
          - I beat his pile of three with a 4 against a 1 and he only took one off.
          - He attacked my four and won the roll, how many do I lose?
          - She says that losing by two on the dice costs me two units.
          - Does the entire stack die in a fight?
          - Stack casualties.
          - How many does a pile lose per roll against a player?
          - Is a whole stack killed by one lost fight?
          - One or all when a stack is beaten?
          - I had five in a stack, he attacked with one and won, and he says that they all die.
          - She rolled 4 to my 1 and took three of my stack off.

      - id: fight-until-one-side-left
        text: When stacks fight, keep rolling until only one player has units left on the square.
        basis: printed
        see: [stack-loses-one]
        questions:
          - When does a stack fight end?
          - Do we keep rolling after a stack loses a unit?
          - Is it one round of combat or to the death?
          - Can I stop fighting halfway through?
          - Do we fight again if both still have pieces on the square?
          - Does the battle carry over to next turn?
          - How many rounds does a fight last?
          - Can both of us stay on the blue square after one roll?
          - Two stacks meet, how long do we go on?
          - Can I pull out after losing one from my stack?
          - He lost one and still has two there, do we continue?
          - Must we battle until someone is wiped out?
          - How does stack against stack combat finish?
          - Is the fight over after the first kill?
          - Do we repeat the rolls until one player is left?
          - What happens next when survivors remain on both sides?
          - Do we keep fighting until one stack is gone?
          - How many times do we roll in a stack battle?
          - My stack lost one unit, do we roll again?
          - Is a stack fight just one roll?
          - When is a battle with stacks over?
          - Can two enemy stacks remain on one square after a round?
          - Do we continue the fight straight away or next turn?
          - Can I walk away from a fight after the first round?
          - Does combat repeat until the square is cleared?
          - I killed one of his three, is the fight finished?
          - Do stacks fight to the last unit?
          - Does the fight go on while both have units there?
          - We have each lost one and both still have units there, is that it?
          - Is a battle of stacks a single exchange?
          - Do we go another round?
          - Does the survivor of my stack have to fight on?
          - Can we leave the fight unfinished?
          - I knocked one off his stack of three and he says that the fight is done for this turn.
          - We each lost a unit and there are still pieces of both colours on the square.
          - She is losing the stack battle and wants to stop after two rolls.
          - My two attacked his four, I won the first roll, do we carry on?
          - Is it a fight to the death?
          - When do we stop rolling?
          - Stack against stack.
          - How long does a stack battle last?
          - Do we go on until one side is wiped out?
          - My stack of four landed on her two, I lost one, and she says that is the end of the fight.
          - We did one roll and both still have units on the blue square, and he wants to move on.

  - title: Facing a god
    rules:
      - id: boss-draw-top-card
        text: When you reach the purple square, draw the top card of the god pile. That god is the boss that you must fight.
        basis: printed
        see: [guild-free-pass, boss-roll-match]
        questions:
          - What happens when I reach the purple square?
          - Which god do I fight?
          - Can I choose my boss?
          - Do I draw the top card of the god pile?
          - When do I draw a boss card?
          - I got to the top, now what?
          - How is the boss decided?
          - Can I search the deck for the god I want?
          - Do I flip a card when I land on purple?
          - Is the god random?
          - Can I draw again if I don't like the boss?
          - How many god cards do I turn over?
          - Where does the boss come from?
          - Do I take from the top or bottom of the boss deck?
          - Do I score just for arriving at the last square?
          - Who do I face at the end of the track?
          - Is a new god revealed each time someone arrives?
          - My unit just landed on purple, what do I do?
          - How do I find out which god I am facing?
          - Can I pick which god to fight?
          - What is the purple square for?
          - Do I take the first card off the boss deck?
          - He looked through the gods and picked one, is that allowed?
          - When does the boss appear?
          - What happens at the top of the tower?
          - Is the boss drawn or chosen?
          - Reached the end of the track, what next?
          - When do the god cards come into play?
          - Do I have to fight whichever god is on top?
          - Can I swap the god I drew for the next one?
          - I have climbed all the way up, who is waiting for me?
          - Do we know the boss in advance or only turn it over on arrival?
          - Can I hunt through the pile for my own colour?
          - Is it one boss for the whole game or a fresh card each time?
          - Which card do I reveal at the summit?
          - I landed on purple and claimed my point, and he says that I have to draw a card first.
          - She got to the top and chose the god that she fancied from the pile.
          - My stack has just arrived at the summit and we do not know what comes next.
          - He drew a god, did not like it and drew another.
          - What happens on purple?
          - I reached the top.
          - Which boss do I get?
          - Drawing a god.
          - What do I do when I arrive at the last square?
          - How is my god picked?
          - I finally got a piece to purple and we just stared at it.
          - She reached the top and says that she scores without any god.

      - id: guild-free-pass
        text: If the god's colour matches your guild card, you do not fight it. You get a free pass.
        basis: printed
        questions:
          - What does my guild card do?
          - The god is the same colour as my guild.
          - Do I have to fight the boss that matches my guild?
          - What is a free pass?
          - Do I still roll against my own god?
          - Can I ever skip the boss fight?
          - What is the point of the guild colour?
          - I drew my own colour, do I score automatically?
          - Does my guild give me a special power?
          - Which god lets me through without a fight?
          - Why does it matter which guild I am?
          - The boss matches my opponent's guild, do I get through?
          - Is there a benefit when the colours match?
          - Do I auto win against my patron god?
          - Can I walk past the god of my faction?
          - When do I bypass the boss?
          - My card and the boss card are both green.
          - My guild matches the god I drew, what happens?
          - What advantage does a guild give?
          - Same colour boss, do I need to roll?
          - Are guilds only for show?
          - Do I get the point without rolling if it is my god?
          - She says she does not have to fight the blue god because she is the blue guild.
          - What are guild cards for?
          - Is there a boss that I am exempt from?
          - Guild colour equals boss colour.
          - Do I get waved through by my own deity?
          - Does my guild help against the gods?
          - Can I avoid rolling against a god?
          - Is the matching god an automatic success?
          - I flipped the god with my own colour and she says I still need the d6.
          - Is there any reason to care which guild I take?
          - Does my guild let me ignore one of the bosses?
          - Red guild meets red god.
          - Can the god of my own guild kill me?
          - The colours are the same so I just score, yes.
          - I am crimson and the god that I turned up is crimson too, and he still wants me to roll.
          - She drew the god of her own colour and just took the points.
          - The god matches his guild and not mine, does that help me?
          - I pulled my guild's god with a single unit, is that an automatic point?
          - Matching colour god?
          - Guild ability?
          - What is my guild good for?
          - Own god, no fight?
          - What if the boss shares my guild's symbol?
          - I am jade, I drew the jade god, and she says that I still have to match the number.
          - He turned over a god of his guild's colour and did not roll, is that right?
        rules:
          - id: free-pass-details
            text: For a free pass you still draw the card, the whole stack scores, and the card goes to the beaten pile. It works every time you draw that god.
            basis: ours
            questions:
              - Can I use the free pass more than once?
              - Does the free pass cover the whole stack?
              - Where does the god card go after a free pass?
              - Is the free pass once per game?
              - Do I still draw a card if I have a free pass?
              - Does only one unit get the free pass?
              - Is my guild used up after a free pass?
              - Does a god passed for free count as beaten?
              - Does the guild pass work every time?
              - How many free passes do I get?
              - My stack of five drew my own god and he says that only one unit goes through free.
              - She has had three free passes this game and I think that it is one only.
              - After my free pass we did not know whether the god goes under the pile or with the beaten ones.
              - He wants to skip drawing the card and just use his free pass.
              - Is the free pass reusable?
              - Does a whole stack score on a free pass?
              - Free pass limit?
              - Is the god discarded after a free pass?
              - Does my guild work a second time?
              - Do all my stacked units get through when the colour matches?
              - What happens to the card when I pass for free?
              - Can I get a free pass again?

      - id: boss-roll-match
        text: To beat a god, roll the [= god_die] and match the number at the bottom of its card. If you miss, the unit dies.
        basis: printed
        see: [stack-boss-retry]
        questions:
          - How do I beat a god?
          - What do I need to roll against the boss?
          - What is the number at the bottom of the god card?
          - Which die do I use for the boss?
          - What happens if I miss the boss number?
          - What is the six sided die for?
          - The god shows 4 and I rolled a 2.
          - Does my unit die if I fail against the god?
          - How does the boss fight work?
          - Do I need to match the number or beat it?
          - Does the god roll too?
          - My single piece failed the boss roll, does it get another try?
          - Is the boss fought with the d6 or d4?
          - I rolled the same number as the boss card, did I win?
          - How do I get past the guardian at the top?
          - What do I throw to kill the deity?
          - Lost to the boss with one unit, what happens?
          - How do I defeat the boss?
          - What number do I need against a god?
          - Boss fight rules?
          - The boss card says 6, do I have to roll a 6?
          - What if I roll the wrong number against the boss?
          - What dice do I roll against the god?
          - What does the number on the boss mean?
          - I did not match the god's number, is my piece dead?
          - How do you fight the final boss?
          - Does my opponent roll for the god?
          - When do we use the d6?
          - There is a digit printed low down on the god, what is it for?
          - My only piece at the top threw a 1 against a 4.
          - What counts as success against the boss?
          - What is the penalty for losing to a god?
          - How do I clear the final challenge?
          - The god has a 3 and I threw a 1 with my only unit, and she says that it dies.
          - I drew a god with a 4 on it and rolled a 4, have I done it?
          - He rolled the d4 against the god and I think that it should be the d6.
          - My single missed the number and I wanted to try again next turn.
          - She started rolling for the god as if it were a player.
          - How do I get past a god?
          - Boss roll?
          - How is a god defeated?
          - What die against the boss?
          - What happens when a lone unit fails at the top?
        rules:
          - id: match-exactly
            text: Unless a house rule says otherwise, a match is exactly that number, one roll in [= spell(referee.god_die)]. A higher roll misses too.
            basis: ours
            questions:
              - Does a higher roll beat the god?
              - The boss is a 3 and I rolled a 5, is that enough?
              - Is it equal or higher against a god?
              - What are the odds of beating a god?
              - Does a 6 always beat the boss?
              - Does rolling over the god's number count?
              - What is the chance of passing the boss on one roll?
              - Is the god's number a minimum?
              - Does match mean at least?
              - Is rolling above the boss number a miss?
              - The god shows 4 and I rolled 5, I say that I beat it and he says that I missed.
              - She rolled a 6 against a god numbered 1 and took the point.
              - I threw higher than the number on the boss and was told that my unit dies anyway.
              - He says that the 6 god is the hardest because you must roll at least its number.
              - Exact or higher for the god?
              - Do I need exactly the god's number?
              - Is over the number good enough against the boss?
              - Does a bigger roll pass the god?
              - Meet or beat the boss number?
              - How likely am I to beat a god?
              - Must the d6 be precisely the same?
              - Is greater than the god a win?
              - I rolled above the god's number.
              - I rolled a 5 and the god's number is 3, do I win?
              - Is it roll equal or roll over for the boss?
              - I needed a 2 and got a 6 against the god, is that a fail?
              - Do I have to hit the exact number on the card?
              - The god was a 3, I rolled a 4, and he says that my unit is dead.
              - She needed a 5, got a 6, and says that is even better.
              - I have a god numbered 1 and he says that any roll beats it.

      - id: stack-boss-retry
        text: A stack that fails against a god loses only one unit, and must then roll again.
        basis: printed
        questions:
          - What happens if my stack fails against the god?
          - Does the whole stack die if I miss the boss roll?
          - Can a stack roll again against the boss?
          - How many tries does a stack get at the god?
          - Do I lose one unit for each failed boss roll?
          - My stack of four missed the god's number.
          - Does each piece in the stack give me another attempt at the boss?
          - How does a stack fight a god?
          - Do I keep rolling against the boss with the survivors?
          - How many do I lose when my pile fails at the top?
          - Must I reroll after my stack misses the boss?
          - Does the god kill all my stacked units at once?
          - Three stacked on purple and I rolled wrong, now what?
          - Do stacks get second chances with the boss?
          - Can my stack give up after failing the god once?
          - My stack failed the boss roll, what happens?
          - Do I get to roll again against the god with a stack?
          - Does a stack get multiple attempts at the boss?
          - I missed the god with three stacked, do all three die?
          - How do boss fights work with stacked units?
          - Do I only lose one unit when my stack misses the god?
          - Can I try the boss again if I have units left?
          - Stack against boss?
          - How many rolls do I get against the god with four units?
          - Does my stack keep trying until it beats the boss or dies?
          - Is a stack wiped out by one miss on the d6?
          - After losing one to the god do the others carry on.
          - Two on purple and the first d6 was wrong, does the second get a go?
          - Is my whole pile finished after one bad boss roll?
          - Is each unit in my stack a spare life against the god?
          - The boss ate one of my stack, do I go again?
          - Why bring a stack to the boss?
          - I brought five to the god and missed, and she wants to remove the whole stack.
          - He failed the god roll with three units, took one off and rolled again.
          - The god is a 2, my stack of three rolled a 5, what now?
          - My pair missed the boss and I would like to stop there instead of rolling again.
          - Stack fails the god.
          - Does a pile get more attempts at the boss?
          - How many die when a stack misses the god?
          - Do I reroll the d6 with a stack?
          - One life per unit against the god?
          - I had three on purple, the god was a 4, I rolled a 2, and she says that all three die.
          - He missed the god with his stack and just rolled again and again, taking one off each time.
        rules:
          - id: same-god-at-once
            text: Roll again at once, against the same god, until the stack passes or is gone. Nobody stays on the purple square.
            basis: ours
            questions:
              - Do I draw a new god after a miss?
              - Do I wait until next turn to roll against the god again?
              - Can a unit stay on the purple square?
              - Is the retry against the same god?
              - Can I camp on purple?
              - Can I delay the boss fight until a later turn?
              - Can I be attacked while on purple?
              - Does the boss change between attempts?
              - Is the next attempt immediate?
              - Can two players be on the purple square?
              - After my stack missed he flipped a new god for my second try.
              - She missed once and wants to leave her stack on purple until next turn.
              - I lost a unit to the god and my opponent says that it is his turn before I roll again.
              - He wants to park on the top square and wait for more units.
              - Same god for the reroll?
              - Can I wait on purple?
              - Do the retries all happen in one turn?
              - Is it a fresh boss for each attempt?
              - Can I remain at the summit?
              - Do I roll again now or next turn against the god?
              - Can players fight on the purple square?
              - Does the god stay the same until my stack is through?

      - id: stack-scoring
        text: When a stack beats a god, the whole stack leaves the board. Score one point for each unit that is still alive in it.
        basis: printed
        see: [respawn-after-scoring]
        questions:
          - How many points does a stack score?
          - Do I get a point for each unit in the stack?
          - My stack of three beat the god, what do I score?
          - Do units that died against the boss still count?
          - Does each piece in a stack have to beat the god separately?
          - Is a stack worth only one point?
          - I arrived with five and lost two before winning, how many points?
          - Does the whole stack leave the board when it wins?
          - Does one good roll get the entire stack through?
          - Do only the survivors score?
          - Is there a bonus for scoring a big stack?
          - What do I get when my pile defeats the boss?
          - Four stacked pieces passed, is that four points?
          - How is scoring worked out for stacked units?
          - Do all of them come off after the stack kills the god?
          - How many points do I get when a stack beats the boss?
          - Does every unit in the stack score?
          - Is it one point per stack or per piece?
          - I beat the god with 3 left in my stack, is that 3 points?
          - Do I score the units I started with or the ones that survived?
          - Stack points?
          - Does a stack of eight get eight points?
          - Do all the stacked units pass when I match the number?
          - He claims five points for one stack.
          - What is a stack worth at the top?
          - Do the dead ones in my stack give points?
          - Does only the top piece score?
          - I got a triple through, is it one point or three?
          - Do the ones the boss killed score along with the rest?
          - I went in with four and came out with two, what is my score?
          - Does a double stack score double?
          - Are points per unit when a group gets past the god?
          - Six of mine reached the god, two died, then I matched it, and she gives me only one point.
          - He beat the god with a stack of four and wants four points.
          - I started the boss with three and got it on the last unit, is that one or three?
          - She says that each unit in my stack has to roll for itself to score.
          - Points for a stack?
          - What does a pile score?
          - One point per unit?
          - Do units lost to the god score?
          - How much is a stack of five worth?
          - I took a stack of six to the god, lost three, and then matched, and he says that is one point.
          - She got four through at once and moved her marker four.

      - id: defeated-boss-pile
        text: Put a god that has been beaten on a separate pile, the beaten pile.
        basis: printed
        questions:
          - Where does a beaten god go?
          - What do I do with the boss card after I win?
          - Does a defeated god go back in the deck?
          - Do I keep the god card as a trophy?
          - Is there a discard pile for bosses?
          - I killed the boss, where do I put its card?
          - Do we shuffle a beaten boss back in straight away?
          - Does the defeated god stay for the next player?
          - Are slain gods set aside?
          - Does the card go under the pile after I beat it?
          - What is the separate pile of gods?
          - Can I meet a boss card that has already been defeated?
          - What happens to the god once it is beaten?
          - Where do used boss cards go?
          - I beat the god, does it go back in the pile?
          - Where do defeated bosses go?
          - Is a beaten boss discarded?
          - Do we put the dead god at the bottom of the deck?
          - He shuffled the god he beat back into the deck.
          - Does the boss card get reused after it is defeated?
          - What do we do with gods we have killed?
          - Are beaten gods kept apart from the others?
          - Do I hang on to the boss I beat?
          - After winning the boss fight where does the card belong.
          - Is a vanquished god out of the deck?
          - Does the same god stay on top after I beat him?
          - The god is dead, does it go underneath or off to one side?
          - Can a boss we already killed turn up on the next draw?
          - We have been returning beaten gods to the deck, is that wrong?
          - Do conquered bosses get a heap of their own?
          - Do I discard the god after beating it?
          - I beat the god and she shuffled it straight back in.
          - He is collecting the gods that he beat in front of him.
          - We have just got past a boss and are holding its card, where to?
          - After winning I put the god on the bottom of the deck and was told off.
          - Beaten god goes where?
          - What is the beaten pile?
          - What happens to a defeated boss card?
          - Do conquered gods return to the deck?
          - Discarding gods.
          - I beat the amber god and he put it back on top of the pile.
        rules:
          - id: god-pile-empty
            text: When the god pile runs out, shuffle the beaten pile to make a new one.
            basis: ours
            questions:
              - What if the god pile runs out?
              - There are no boss cards left to draw.
              - We have beaten all 18 gods, now what?
              - Do we reshuffle the gods when the deck is empty?
              - Does the game end when the bosses run out?
              - The boss deck is exhausted.
              - I reached purple and the pile is empty.
              - When do the beaten gods get reshuffled?
              - Out of god cards.
              - Is it a free point if no gods remain?
              - She got to purple and there was no god left to turn over.
              - We have been through the whole boss deck with five minutes still on the clock.
              - He says that the game is over because the last god has been beaten.
              - Every god is in the beaten pile and I have just reached the top.
              - God deck empty.
              - No more gods.
              - Do we recycle the beaten bosses?
              - What if we use up all the god cards?
              - How do we refill the god pile?
              - Ran out of bosses.
              - What do I draw when no gods are left?
              - I am on purple and all the god cards have been used, and she says that it is a free point.

      - id: unbeaten-god
        text: A god that was not beaten goes to the bottom of the god pile.
        basis: ours
        questions:
          - Where does the god card go if I lose?
          - Does an unbeaten god stay on top?
          - The boss killed my last unit, what happens to its card?
          - Does the next player face the god that I failed against?
          - Does a god that won go to the bottom?
          - What do we do with an undefeated boss?
          - Does the god stay out after it wins?
          - I failed, do I put the card back in the pile?
          - Is a surviving boss discarded?
          - Does the boss remain until somebody beats it?
          - My unit died to the god and he put the card on the beaten pile.
          - She failed, and says that I now have to face the same god when I get there.
          - The boss wiped out my whole stack and we do not know where its card goes.
          - I lost to the god and slid it under the deck, was that right?
          - God wins, where does the card go?
          - Does an undefeated god go to the bottom?
          - What happens to a god that I did not beat?
          - Is the god put back after I fail?
          - Unbeaten boss.
          - Does a god that killed me wait for the next player?
          - Where does the boss go if nobody defeats it?
          - The god killed all my units and she left its card face up for the next person.
          - Nobody beat this god, and he says that it stays on top of the pile.

  - title: The end of the game
    rules:
      - id: time-limit
        text: A game lasts [= time_in_words].
        basis: printed
        see: [last-round, most-points-wins]
        questions:
          - How long does a game last?
          - When does the game end?
          - Is there a time limit?
          - How many minutes do we play?
          - What do I set the timer to?
          - Is it twenty minutes or thirty?
          - Do we play a fixed number of rounds?
          - Do we need a clock?
          - What ends the game?
          - Can the game go on for ever?
          - We have played 25 minutes, should we have stopped?
          - How long is a match?
          - When do we stop playing?
          - Is the game timed?
          - Game length?
          - Does it finish on time or on points?
          - How much time do we get?
          - How long is the game?
          - When is the game over?
          - What is the time limit?
          - How does the game end?
          - Is it a 20 minute game?
          - Do we play until someone gets all their pieces up or until time?
          - How long should the timer be?
          - What is the playing time?
          - Is there a set duration?
          - Do we stop after 15 minutes?
          - Is there a turn limit or a clock?
          - How do we know when the game is finished?
          - We have half an hour, will a game fit?
          - When is it over?
          - What stops the game if units keep coming back?
          - Do we play to a score or to the clock?
          - How long before time is called?
          - We started without a timer and now do not know when to finish.
          - He wants to play until somebody has ten points and I thought that it was timed.
          - She set the clock for thirty minutes and I think that it is less.
          - We have been going round and round for ages, how does it end?
          - Duration?
          - How long?
          - Time limit.
          - How many minutes on the clock?
          - When does it finish?
          - What is the end condition?
          - We have been playing for forty minutes and my wife asks when this ends.
        rules:
          - id: shared-clock
            text: Both players share one clock, which may be paused.
            basis: ours
            questions:
              - Can we pause the clock?
              - Does each player have their own clock?
              - Is it like a chess clock?
              - Can we stop the timer for a break?
              - Does the clock keep running during an argument?
              - Is the time shared between us?
              - Can I call a timeout?
              - Can we take a time out?
              - Is it twenty minutes each?
              - Do we halt the timer while looking up a rule?
              - Do we use one timer or two?
              - The phone rang and she paused the timer, and I say that it should run on.
              - He wants ten minutes each on separate clocks.
              - I need the toilet, can we freeze the time?
              - We stopped to argue about a rule and lost three minutes, could we have paused?
              - Pause?
              - Is there one clock for both of us?
              - Can the timer be stopped?
              - Do we have individual timers?
              - Are breaks allowed?
              - Can we suspend the countdown?
              - Is the time per player or in total?
              - Whose clock is it?

      - id: last-round
        text: When time is up, finish the round, so that both players have had the same number of turns.
        basis: ours
        questions:
          - Time ran out in the middle of my turn.
          - Do we finish the round when the timer goes off?
          - Do I get a last turn after time is up?
          - Does the game stop dead at the buzzer?
          - Does the second player get a final go?
          - The alarm rang during a boss fight, does it count?
          - Do we get equal turns?
          - Can I complete my move after time expires?
          - Does a point scored after the bell count?
          - Who gets the last move?
          - The alarm went off as I was about to roll and he says that I lose my go.
          - She went first and time ran out on her turn, do I still get mine?
          - The twenty minutes ended in the middle of our fight, do we finish it?
          - I was rolling against the god when the timer rang and she says that the points do not count.
          - What happens when time runs out?
          - Time is up, now what?
          - Do we stop immediately when the clock hits zero?
          - Final turn after the timer?
          - Do we even up the turns at the end?
          - Is there one more round when time expires?
          - Who plays last when the clock ends?
          - Can I finish my turn after the beep?
          - The clock ran out just after he moved, he started the game, and he says that I get no more turns.
          - Time went while my stack was on the way to purple on my turn, may I finish the move?

      - id: unfinished-units
        text: Units that are still on the board at the end score nothing.
        basis: ours
        questions:
          - Do units still on the board score at the end?
          - Do I get anything for a piece that nearly made it?
          - Are there partial points for being high up?
          - My stack was one square from purple when time ran out.
          - Do leftover pieces count for anything?
          - Is position on the board worth points?
          - Do pieces halfway up count?
          - What happens to units on the track when the game ends?
          - Is there a penalty for pieces left on the board?
          - Do unfinished units score?
          - The game ended with my stack of eight two squares from the top, do I get anything?
          - He wants half points for the pieces that were still climbing.
          - She says that her units on blue should count at the end.
          - Time is up and I still have four on the track, are they worth anything?
          - Do units on the board count at the end?
          - Points for pieces still climbing?
          - Is there credit for getting close?
          - What about units that did not make it in time?
          - Do stranded pieces score?
          - Does height on the tower count when the game is over?
          - Are remaining units added to my total?
          - The timer went with five of mine on blue and I say that they count for something.

      - id: tied-score
        text: If the scores are level at the end, [= on_a_tie].
        basis: ours
        questions:
          - What if we have the same score at the end?
          - Is there a tiebreaker?
          - The game ended 4 all.
          - Who wins if points are level?
          - Can the game be a draw?
          - Do we play sudden death?
          - We finished on equal points.
          - Is there overtime when the scores are tied?
          - Nobody scored, who wins?
          - Final score is tied.
          - We both have five points and the time is up, who wins?
          - It ended 3 to 3 and he says that whoever has more units on the board takes it.
          - We finished level and she wants next point wins.
          - Neither of us scored at all in twenty minutes.
          - Tied game?
          - Draw on points.
          - Same score, who wins?
          - What if the totals are equal at the end?
          - Is there extra time or a playoff?
          - How is a tied match settled?
          - Tie break at the end of the game.
          - Even scores when the clock stops.
          - Time is up and we are on eight each, and he wants a decider.
          - We both finished with 2 and she says that the one who scored first wins.
          - It is six all at the buzzer.

glossary:
  - term: Attacker
    meaning: The player who moved onto the square where a fight happens. The other player is the defender.
    also: [aggressor, challenger, invader]
  - term: Beaten pile
    meaning: The god cards that have been beaten or passed for free.
    also: [discard pile, defeated pile, graveyard]
  - term: Blue square
    meaning: A square of the climb, where fights happen.
  - term: "[= move_die]"
    meaning: >-
      [= count(1, spell(referee.move_die) ~ '-sided die') | capitalize], for
      [= 'moving, spawning and fighting the other player' if one_kind else 'moving and spawning'].
    also:
      - "[= spell(referee.move_die)]-sided die"
      - "[= spell(referee.move_die)]-sided dice"
      - "[= referee.move_die]-sided"
      - "[= 'pyramid die' if referee.move_die == 4 else move_die]"
  - term: "[= god_die]"
    meaning: The [= spell(referee.god_die)]-sided die, for facing a god.
    also:
      - "[= spell(referee.god_die)]-sided die"
      - "[= spell(referee.god_die)]-sided dice"
      - "[= referee.god_die]-sided"
      - "[= 'cube' if referee.god_die == 6 else god_die]"
  - term: Fight
    meaning: Rolling dice against an enemy on your square, or against a god.
    also: [battle, combat, duel, clash, skirmish, brawl]
  - term: Free pass
    meaning: Getting past the god of your guild's colour without a roll.
  - term: God
    meaning: One of the [= spell(gods | length)] Gods of Power, the boss that waits on the purple square.
    also: [boss, deity, guardian]
  - term: Guild
    meaning: The card that you choose at the start. Its colour gives you a free pass against one god.
    also: [faction, clan, tribe]
  - term: Purple square
    meaning: The top of the tower, where a unit meets a god.
    also: [summit, last square, final square, top square, end square, finish line, boss square]
  - term: Reserve
    meaning: Your units that are off the board, waiting to be spawned.
    also: [supply, bench, stock]
  - term: Spawn
    meaning: To put a unit from your reserve on a yellow square.
    also: [deploy, summon, enter]
  - term: Stack
    meaning: Two or more of one player's units that share a square and move as one.
    also: [group, column, squad, pile up]
  - term: Unit
    meaning: One of a player's [= units] playing pieces.
    also: [piece, pawn, token, counter, meeple, guy, dude, man, men, checker, soldier, runner]
  - term: Yellow square
    meaning: A spawn square at the base of the tower, safe from fights.
    also: [spawn square, start square, starting square, home square]
