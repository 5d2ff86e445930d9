# yaml-language-server: $schema=../../docs/schemas/rules.json
# The booklet prints these rules and the referee quotes them, under the same numbers.
# basis: printed (the game's own rules say so), publisher (its FAQ or app does) or ours (our ruling).
# 'questions' are never printed: they teach 'referee ask' how players put things.
# [= ...] fills in a figure from game.yaml or the cards. 'let' names those that the game's texts share.
let:
  on_a_tie: >-
    {{ 'the latest of them in turn order wins' if 'later' in referee.tie_break else
    'the earliest of them in turn order wins' if 'earlier' in referee.tie_break else
    'they share the win' if 'shared' in referee.tie_break else 'the game is a draw' }}
  fewest: referee.players[0] or referee.players
  seats: referee.players[1] or referee.players
  players: "{{ fewest ~ ' to ' if fewest < seats else '' }}{{ seats }} player{{ 's' if seats > 1 else '' }}"
  hand: count(referee.hand_size, 'card')
  line: count(referee.line_size, 'card')
  deck_size: deck('starter').total // seats
  starting_deck: listed(contents('starter', seats))
  white: piece('White crystal')
  red: piece('Red crystal')
  gold: piece('Gold crystal')
  pool: house.pool or referee.pool_per_player
  pool_for: "'in all' if house.pool else 'for each player'"
  pool_sizes: >-
    {% for n in range(fewest, seats + 1) %}{{ referee.pool_per_player * n }} for {{ spell(n) }}{{
    '' if loop.last else ', ' }}{% endfor %}
  usual_level: referee.solo_pools | length // 2 + 1
  solo_pools: >-
    {% for size in referee.solo_pools %}{{ '' if loop.first else ' and ' if loop.last else ', ' }}{{ size }}{{
    ' honour' if loop.first else '' }} at level {{ loop.index }}{% endfor %}
  rivals_cards: count(referee.rival_takes, 'card')
  # What each keyword means, for the glossary and the reference card, which lists those that the cards print.
  means: >-
    {'Defiance': 'A bonus if an opponent leads you in crystals as you play the hero.',
    'Hunt': 'Pay the strength of a monster in the Void, take its reward, and remove it from the game.',
    'Last_Stand': 'Honour, once, if the pool is empty as your last turn ends.',
    'Overload': 'Destroy this construct to gain its bonus.',
    'Trade': 'Once a turn, pay the price for what it offers.',
    'Trance': 'A bonus, once, for playing ' ~ spell(referee.hand_size + 2) ~ ' or more cards in a turn.',
    'Truce': 'Honour as your turn ends, if you had no fight, even a Hunt or a free one.',
    'Kinship': 'A bonus for playing another hero of the same faction.',
    'Linkage': 'A bonus for having three or more constructs in play.'}
  card_texts: deck('centre').cards | map(attribute='text') | join(' ') | replace('Last Stand', 'Last_Stand')
  keyword_lines: >-
    {% for name in means | sort if '**' ~ name in card_texts %}{{
    '**' ~ name | replace('_', ' ') ~ ':** ' ~ means[name] ~ ('' if loop.last else '\n') }}{% endfor %}
  first_game: deck('centre').cards | selectattr('first_game') | list
plurals: {Militia: Militia, Heavy Infantry: Heavy Infantry}

sections:
  - title: The aim
    rules:
      - id: most-honour
        text: >-
          [= (spell(fewest) ~ ' to ' ~ spell(seats) if fewest < seats else spell(seats)) | capitalize] players,
          teenage or older, compete as warlords to save the kingdom of Vigil. Build your deck with heroes and constructs, and defeat monsters, to earn the most honour.
        basis: printed
        see: [final-scoring, playing-alone]
        questions:
          - How many people can play?
          - What is this game about?
          - Can five play?
          - What is the player count?
          - What is the theme?
          - Who are we supposed to be?
          - Does it work with two players?
          - What age is it for?
          - What is Vigil?
          - What kind of game is this?
          - Six people have come round, can we all play?
          - It is just me and my wife tonight, is two enough?
          - My nine year old wants to join in, is he too young?
          - My friend asked what the game is about and I could not say.
          - Number of players?
          - What is the most that can play?
          - Minimum players?
          - What is the story?
          - Is it suitable for children?
          - Is this a deck builder?
          - Up to how many of us?
          - What is the setting?
          - Who are the warlords?
          - What are we trying to achieve?
          - How many players?
          - How many players can there be?
          - There are five of us and only four starting decks.
          - We are a group of six and he says that it only takes four.
          - For how many people is it meant?

      - id: components
        text: "You need the table mat, [= white.copies + red.copies] crystals and [= deck('starter').total + deck('supply').total + deck('centre').total] cards: [= count(seats, 'starting deck')] of [= deck_size], [= contents('supply') | join(', ')] and a centre deck of [= deck('centre').total]."
        basis: printed
        questions:
          - What comes in the box?
          - How many cards are there in total?
          - How many Mystics should the box have?
          - How many cards are in the centre deck?
          - Are we missing any cards?
          - List of contents?
          - What do we need to play?
          - How many Heavy Infantry cards come with the game?
          - How many starter decks are included?
          - Component list?
          - I cut out the cards and have only 29 Heavy Infantry, is one missing?
          - We counted the centre deck and got 98.
          - I am about to print it and want to know what a whole set has.
          - We found a mat, crystals and cards, is there anything else?
          - Contents?
          - What is included?
          - How many cards should there be?
          - Components.
          - How many crystals come with the game?
          - What is in a complete set?
          - How big is the centre deck?
          - Is my copy complete?
          - What pieces are there?
          - I printed everything and counted the cards, and I think that some are missing.
          - We have 48 crystals and wonder how many there ought to be.

      - id: card-beats-rule
        text: When a card and a rule disagree, the card wins.
        basis: ours
        questions:
          - The card says one thing and the rules say another.
          - Does card text override the rulebook?
          - Which takes priority, card or rule?
          - This card contradicts the rules.
          - Is there a golden rule?
          - What wins in a conflict between a card and the rules?
          - Can a card break the rules?
          - Do we follow the card or the book?
          - Do cards trump rules?
          - Which has precedence when they disagree?
          - The rules say that bought cards are discarded but this card says otherwise, and we cannot agree which to follow.
          - He says that the rulebook always overrules what is printed on a card.
          - My hero lets me do what the rules forbid, can I?
          - She is quoting the booklet and I am quoting my card.
          - Card or rulebook?
          - Which wins, card text or the rules?
          - What if a card conflicts with a rule?
          - Do cards overrule the booklet?
          - Specific beats general?
          - Which prevails in a contradiction?
          - Does the text on a card come before the manual?

      - id: playing-alone
        text: >-
          To play alone, set up as usual, without Alliances, and take the first turn against the rival, which needs no player and no deck. The higher total wins, and the rival counts as the later player in a tie.
        basis: ours
        see: [rival-takes, solo-levels]
        questions:
          - Is there a solo mode?
          - Can I play by myself?
          - Can I play on my own?
          - Does it work with one player?
          - How do I play alone?
          - Is there a solitaire variant?
          - Single player rules?
          - Nobody else is free tonight, can I still have a game?
          - How do I win a solo game?
          - Who or what is the rival?
          - Is there an automa or a dummy player?
          - Who goes first when I play alone?
          - I tied with the rival, did I win?
          - Solo?
          - Does the rival get a starting deck?
          - My friends cancelled and I would like to practise without them.
        rules:
          - id: solo-levels
            text: >-
              The pool holds [= solo_pools]. Play at level [= usual_level] unless you choose another.
            basis: ours
            questions:
              - How big is the pool when I play alone?
              - How much honour goes in the pool for one player?
              - What are the solo difficulty levels?
              - How do I make the solo game harder?
              - The rival keeps beating me, is there an easier level?
              - Which level should I start on?
              - How many crystals for a solo game?
              - What changes at level 3?
              - Solo pool size?
              - I beat the rival every time and want more of a challenge.
              - What is the normal solo difficulty?
              - Is a bigger pool easier alone?

          - id: sliding-line
            text: >-
              When you play alone, close each gap in the centre line by sliding cards away from the centre deck. Deal each new card at the end nearest the deck.
            basis: ours
            see: [centre-row-refill]
            questions:
              - Which way does the line slide in a solo game?
              - Where does the new card go when I play alone?
              - Do I shift the cards along after buying in solo?
              - Does the new card fill the gap when playing alone?
              - Do the cards move left or right?
              - Which end of the line do new cards enter?
              - Does the row slide after I banish from it in solo?
              - Solo refill?
              - I bought from the middle while playing alone and put the new card in the hole.
              - Is the line a conveyor belt?
              - Do cards slide towards the rival?

          - id: rival-takes
            text: >-
              After each of your turns the rival takes [= rivals_cards] from the end of the line farthest from the centre deck, and then the line refills. An extra turn of yours comes before that.
            basis: ours
            see: [rival-scores]
            questions:
              - What does the rival do on its turn?
              - Which cards does the rival take?
              - How many cards does the rival get?
              - Does the rival have to pay for its cards?
              - Does the rival take cards before my extra turn?
              - Can the rival take a Mystic or fight the Cultist?
              - Do I refill between the rival's cards?
              - When does the rival move?
              - Rival's turn?
              - Which end does the dummy take from?
              - Can the rival take a monster that cannot be banished?
              - I finished my turn playing alone and do not know what happens next.

          - id: rival-scores
            text: >-
              For a monster, the rival takes its honour from the pool and no other reward, and the monster goes to the Void. It keeps any other card for its star, and never plays it.
            basis: ours
            see: [final-scoring]
            questions:
              - How does the rival score?
              - Does the rival get a monster's reward?
              - What happens to a monster that the rival takes?
              - Does the rival's honour come out of the pool?
              - Does the rival play the heroes it takes?
              - Do the rival's constructs do anything?
              - The rival took Corrosive Widow, must I destroy a construct?
              - Can I Hunt a monster that the rival took?
              - How do I add up the rival's total?
              - Rival's points?
              - Does the rival get an extra turn from a monster?
              - Where do the rival's cards go?

          - id: solo-opponent-effects
            text: >-
              When you play alone, each effect that would make opponents discard or destroy lets you banish a card from the centre line instead. For Defiance, compare your crystals with the rival's, and for Last Stand count it as one opponent.
            basis: ours
            see: [defiance]
            questions:
              - What do attack cards do when I play alone?
              - Does the rival discard cards?
              - Can I destroy the rival's constructs?
              - What does each opponent mean in a solo game?
              - Does Defiance work against the rival?
              - What does Corrosive Widow do in solo?
              - Is the rival an opponent?
              - What does The First Acorn pay when I play alone?
              - Are cards that hit opponents useless alone?
              - Do the rival's stars count for Defiance?
              - I am playing alone and my card says that each opponent discards.
              - Solo attacks?
              - Can I make the rival lose a card?

          - id: solo-end
            text: >-
              If you empty the pool, the rival takes its cards once more. If the rival empties it, the game ends at once and Last Stand pays nothing.
            basis: ours
            see: [game-end-trigger]
            questions:
              - When does a solo game end?
              - Does the rival get a last turn?
              - The rival took the last crystal, do I get another turn?
              - I emptied the pool playing alone, does the rival still take cards?
              - Does Last Stand work in a solo game?
              - Who has the final turn when I play alone?
              - Solo ending?
              - What if the rival drains the pool?
              - Do I finish the round against the rival?
              - The pool ran out on the rival's monster and I had a great hand ready.
              - Does Last Stand pay if the rival ends the game?

  - title: Setting up
    rules:
      - id: always-available
        text: Put the Mystics, the Heavy Infantry and the Cultist in side piles. They are always available, the first two to buy and the Cultist to fight.
        basis: printed
        see: [cultist-stays]
        questions:
          - Can I always buy a Mystic?
          - Is Heavy Infantry always for sale?
          - What can I buy if I can't afford anything in the centre line?
          - Which cards are always available?
          - What are the piles at the side?
          - Do Mystics have to show up in the row before I can get one?
          - Where do the Mystics and Heavy Infantry go at setup?
          - Can I buy something that is not in the centre row?
          - The row is all monsters, is there anything to buy?
          - Do we shuffle the Heavy Infantry into the centre deck?
          - Are the basic cards on offer every turn?
          - What are the base cards?
          - Can I fight the Cultist when no monsters are in the line?
          - Can anyone take from the Mystic stack?
          - Nothing in the middle appeals, what else can I spend on?
          - Is the Cultist available from the first turn?
          - Can I recruit infantry whenever I like?
          - Are Mystics always available?
          - Can I buy Heavy Infantry at any time on my turn?
          - Do I have to buy from the centre row?
          - What can I get besides the six cards in the middle?
          - Can I buy a Mystic instead of a centre card?
          - Is there always something to fight?
          - Where do I get Mystics from?
          - What are the three cards beside the board?
          - Are Mystic and Heavy Infantry part of the random cards?
          - I have 2 runes and the row is too expensive, what can I buy?
          - Is there a basic supply to purchase from?
          - Are the Cultist, Mystic and Infantry always there?
          - He bought a Mystic that was not in the line, can he?
          - Is there a fallback purchase when the row is bad?
          - Can I take a Mystic even though none is showing in the line?
          - What are the standard cards that never rotate out?
          - Do I need to wait for Heavy Infantry to be dealt?
          - Can I attack the Cultist whenever I have the strength?
          - Everything in the row cost more than I had, so I bought Heavy Infantry, and he says that it has to be dealt first.
          - There were no monsters out and I had two swords, so she told me about the Cultist, is it always there?
          - My sister shuffled the Mystics into the centre deck when setting up.
          - I took a Mystic on my first turn and Dad says that they are not for sale yet.
          - Always available cards?
          - What are the side piles?
          - Can I get a Mystic any time?
          - What can I buy regardless of the row?
          - Which cards are permanently on offer?
          - I had 3 runes and nothing in the row that I liked, so I took a Mystic, and she says that only the row is for sale.
        rules:
          - id: side-piles
            text: The side piles are not part of the centre line, so effects on the line do not touch them.
            basis: ours
            questions:
              - Do the side piles count as the centre line?
              - Can I banish a Mystic from its pile with a centre line banish?
              - Does the Cultist count as a monster in the centre line?
              - Is Heavy Infantry part of the centre row?
              - Do centre line effects work on the side piles?
              - Can I banish the Cultist?
              - Does buying a Mystic count as buying from the line?
              - Does a centre line trigger fire on the Cultist?
              - Are the side stacks among the six?
              - Can a line effect target the basic piles?
              - My construct pays when I defeat a monster in the centre line, I beat the Cultist, and she says that it does not count.
              - He used a centre line banish on the top Mystic.
              - I tried to banish the Cultist with Mistake of Creation's reward.
              - She says that the Heavy Infantry pile is part of the row because it is on the mat.
              - Is the Cultist in the centre line?
              - Are Mystics in the centre row?
              - Do row effects reach the side piles?
              - Does the centre line include the always available cards?
              - Can I banish from the side piles?
              - Is killing the Cultist a centre line kill?
              - Do the piles beside the line belong to it?

          - id: side-pile-empty
            text: Mystics and Heavy Infantry can run out. Nobody can buy from an empty pile.
            basis: ours
            see: [banished-basics]
            questions:
              - What if the Mystics run out?
              - The Heavy Infantry pile is empty.
              - Are Mystics unlimited?
              - Can I buy from an empty pile?
              - No more infantry left, can we use a proxy?
              - Is the supply of Mystics limited?
              - Does the game end when a side pile is gone?
              - She took the last Mystic, can I still get one?
              - Do we restock the side piles?
              - Heavy Infantry sold out.
              - We have bought every Mystic and he wants to pretend that there is another.
              - I had two runes for Heavy Infantry but the pile was gone.
              - She says that the side piles are infinite.
              - The last Mystic went and my brother thinks that ends the game.
              - Out of Mystics.
              - Can the side piles run out?
              - No Heavy Infantry left.
              - Is there a finite supply of infantry?
              - What happens when the Mystic stack is used up?
              - Are the basic piles endless?
              - Can I buy a Mystic when there are none?

      - id: centre-line-setup
        text: Shuffle the centre deck and deal [= line] face up to make the centre line. Leave room beside the deck for its discard pile, the Void.
        basis: printed
        see: [centre-row-refill]
        questions:
          - How do we set up the table?
          - How do we lay out the board at the start?
          - How do we deal the opening centre line?
          - Where does the centre deck go?
          - What is the centre line?
          - Where on the mat is the Void?
          - Is the first row dealt face up?
          - Do we redeal if the opening line is all monsters?
          - What goes in the middle at setup?
          - Do we shuffle the centre deck before starting?
          - We are starting a game and he dealt eight cards into the middle.
          - We have shuffled the big deck and do not know what to do next.
          - The first six that we turned up were all expensive and she wants to deal again.
          - Setting up for the first time, where do the deck and the Void go?
          - Setup?
          - How do we set up?
          - How many cards do we deal to the middle at the start?
          - How is the table arranged before play?
          - How do we prepare the centre row?
          - What is the initial layout?
          - Is the starting line face up or face down?
          - How do we get the game ready?
        rules:
          - id: first-game-deck
            text: For a first game, use only the [= first_game | map(attribute='copies') | sum] centre cards that have the first-game symbol, a seedling at the bottom right. They have fewer keywords to learn.
            basis: ours
            questions:
              - Which cards do we use for a first game?
              - Is there a simpler deck for beginners?
              - What does the seedling symbol mean?
              - What is the little plant in the corner of some cards?
              - First-game deck?
              - How do we teach this to new players?
              - Which keywords are in the first-game deck?
              - How many cards are in the first-game deck?
              - Is there an introductory version?
              - We have never played, should we leave some cards out?

      - id: honour-pool-size
        text: "Make a pool of crystals worth [= referee.pool_per_player] honour for each player: [= pool_sizes]."
        basis: printed
        see: [crystal-values, game-end-trigger]
        questions:
          - How many crystals do we use?
          - How much honour goes in the pool?
          - How big is the pool for three players?
          - Is it 30 per player?
          - Honour pool for a two player game.
          - Do we put out all the crystals?
          - How many points of gems for four people?
          - Does the pool depend on the number of players?
          - Is 60 right for two of us?
          - How do we set up the honour supply?
          - How many tokens do we count out at the start?
          - What is the starting pool?
          - Is it thirty crystals or thirty points each?
          - We put 100 in the middle with three players, is that wrong?
          - How much honour is up for grabs?
          - What size should the bank be?
          - How many honour points do we start the pool with?
          - How much honour per player?
          - How many crystals for 2 players?
          - We are four, how much honour do we set out?
          - Is the pool 90 for three?
          - How do I work out the size of the honour pool?
          - Do we use all 50 gems?
          - Honour pool setup?
          - How many victory tokens go on the board?
          - How many crystals go in the middle at the beginning?
          - Is the pool the same for every player count?
          - What total do the crystals need to add up to at setup?
          - There are three of us, how many gems do we need?
          - Do we add more honour for a fourth player?
          - How large should the heap of crystals be before we begin?
          - How many points are in the pot at the start?
          - There are two of us and he put out 30, I think that it should be 60.
          - We are four and she counted out 100 honour.
          - My friend emptied the whole bag of crystals into the middle for a two player game.
          - We counted thirty gems each instead of thirty points' worth.
          - Pool size?
          - Honour for 3 players.
          - How much honour do we begin with in the middle?
          - What amount goes in the pool?
          - Crystals per player?
          - We are three and he put 60 in the middle, and I think that it should be 90.

      - id: crystal-values
        text: A white crystal is worth [= white.value] honour and a red crystal is worth [= red.value]. There are [= white.copies] [= 'of each' if red.copies == white.copies else 'white and ' ~ red.copies ~ ' red'].
        basis: printed
        questions:
          - What is a red crystal worth?
          - How much is a white crystal?
          - What is the difference between red and white gems?
          - Are the red ones 5 or 10?
          - What do the crystal colours mean?
          - Do all the tokens count as one point?
          - I have 3 red and 2 white, how much honour is that?
          - Value of the big red stones.
          - How many crystals of each colour are there?
          - Which colour is the five?
          - Are clear ones worth one?
          - What denominations do honour tokens come in?
          - She counted her reds as one each.
          - How many whites equal a red?
          - How many points is a red crystal?
          - White crystal value?
          - Are red and white crystals worth the same?
          - What are the gems worth?
          - Is red 5 and white 1?
          - Which crystal is worth more?
          - Why are there two colours of crystal?
          - I earned 7 honour, which crystals do I take?
          - How do I count the red tokens?
          - What do the small white stones count as?
          - He says reds are worth three.
          - How much are the big gems?
          - Do the ruby ones count for more than the clear ones?
          - What is the exchange rate between the crystals?
          - Is a red just one point?
          - Two reds and a white is how much.
          - I have five reds and two whites and he says that is 7.
          - She has been paying a red for every single honour.
          - We are adding up and cannot remember what the red gems count as.
          - Red crystal?
          - White gem value.
          - What is each colour worth?
          - How much honour is a red?
          - Crystal values.
        rules:
          - id: making-change
            text: Make change at any time, by swapping crystals for others of the same value from the pool or the spares. If no crystals are left to pay with, write the rest down.
            basis: ours
            see: [honour-beyond-pool]
            questions:
              - Can I swap five whites for a red?
              - Can I make change with the crystals?
              - There are no white crystals left, can I break a red?
              - Can I trade my small gems in for a big one?
              - Only reds remain in the pool and I earned 2 honour.
              - Can we exchange crystals with the spares in the box?
              - I need one honour but the pool has just red ones, what do I take?
              - Can I get change on another player's turn?
              - We have used every crystal in the box, how do we keep count?
              - Can we write honour on paper when the tokens are all gone?
              - We are short of the small ones, can I put whites back and take a five?
              - She swapped a red for five whites from the pool, is that allowed?
              - Are we allowed to cash in ones for fives?
              - Out of red gems, what do we use?
              - I was owed 3 and there were no whites, so I took a red and put two back, and he objects.
              - He has a mountain of whites and we need them back in the pool.
              - Even the spare crystals are finished and I am still owed four.
              - Making change.
              - Can I break a five?
              - No whites left in the pool.
              - Can I convert crystals?
              - May I change a red into whites?
              - What if we lack the right crystals to pay exactly?

          - id: large-crystals
            text: A gold crystal is worth [= gold.value] honour. The [= spell(gold.copies)] gold ones are spares, to swap for smaller crystals when those run short.
            basis: ours
            questions:
              - What is a gold crystal worth?
              - What are the big crystals for?
              - How much is the large crystal?
              - Do the gold crystals go in the pool?
              - Gold crystal?
              - How many gold crystals are there?
              - What is the yellow gem worth?
              - He counted a gold crystal as ten.
              - When do we use the gold crystals?
              - What is the crystal marked 25?

      - id: starting-deck
        text: Each player takes a starting deck of [= deck_size] cards, [= starting_deck]. Shuffle it and draw a hand of [= spell(referee.hand_size)].
        basis: printed
        questions:
          - What cards do I start with?
          - How many Apprentices are in a starting deck?
          - How many Militia do I get?
          - How big is my deck at the beginning?
          - Is it 8 and 2 or 7 and 3?
          - Does everyone start with the same cards?
          - What is in the starter deck?
          - How many cards in my opening hand?
          - Do I shuffle my ten cards before the first turn?
          - I have three Militia in my starter, is that right?
          - Do I begin with any Mystics?
          - What does each player get at setup?
          - Can I choose my first hand?
          - My initial deck has only nine cards.
          - How do I build my beginning deck?
          - What do we deal to each person to begin?
          - What is my starting deck?
          - Which cards does each player begin with?
          - How many cards do I start with?
          - Starting deck contents?
          - How many Militia and Apprentices?
          - Is it eight Apprentices and two Militia?
          - What are my first ten cards?
          - How do we make the starter decks?
          - Do we all have identical decks at the start?
          - How many cards do I draw at the start of the game?
          - Do I get any Heavy Infantry in my first deck?
          - What should my deck be on turn one?
          - We are sorting the starters, what goes in each?
          - Which basic cards does a new player get?
          - Is my first deck ten or twelve cards?
          - What is the mix of cards in the opening deck?
          - He gave everyone five Apprentices and five Militia.
          - I counted my first deck and there are twelve cards with two Mystics in it.
          - She picked out her opening five instead of shuffling.
          - We are dealing out the beginning decks and forget the mix.
          - Starter deck?
          - What do I begin with?
          - Opening hand size.
          - What makes up the initial deck?
          - How many Apprentices each?

      - id: first-player
        text: Pick the first player at random, and give them the first-player marker. Turns then go clockwise.
        basis: ours
        questions:
          - Who goes first?
          - Who starts?
          - How do we pick the starting player?
          - Does play go clockwise?
          - Which way do turns pass?
          - Who is next after me?
          - How is turn order decided?
          - Does the youngest begin?
          - Does the winner of the last game start?
          - Is the first player random?
          - Who gets the first turn?
          - Which player begins?
          - My brother says that the oldest always starts.
          - We rolled a die for who begins and she says that there is a proper way.
          - After my turn both neighbours tried to go.
          - He wants play to pass to the right.
          - Starting player?
          - Who leads off?
          - Turn order?
          - Clockwise or anticlockwise?
          - Who plays first?
          - How do we decide who opens?
          - In which direction does play go round?
          - Whose turn is first?

  - title: Cards and resources
    rules:
      - id: runes-vs-strength
        text: Runes (grey triangles) buy heroes and constructs, and strength (red swords) defeats monsters. Neither can stand in for the other.
        basis: printed
        see: [resources-expire]
        questions:
          - What is the difference between runes and strength?
          - Can I use runes to defeat a monster?
          - Can I buy a hero with strength?
          - What are runes for?
          - What is power used for?
          - What do the grey triangles mean?
          - What are the red swords?
          - Can I convert runes into strength?
          - Which resource buys constructs?
          - Can I combine runes and swords to pay for something?
          - What do I spend to kill monsters?
          - Are the two currencies interchangeable?
          - I am one strength short, can a rune make up the difference?
          - Can I buy a monster?
          - What are the resources in this game?
          - Do I pay for heroes with runes or power?
          - Can I attack a hero in the row with my swords?
          - What currency do I need to recruit?
          - Can strength be used to buy things?
          - Can runes kill monsters?
          - What do I use to buy cards?
          - What do I need to fight monsters?
          - Runes or strength for a construct.
          - What does strength do?
          - Can I swap power for runes?
          - What are the two resources?
          - Can I add my runes to my attack?
          - Which symbol is for buying and which for fighting?
          - He paid for a hero with swords, is that allowed?
          - Is power the same as runes?
          - What is the triangle icon?
          - I have lots of runes and no strength, can I pay off a monster?
          - Can leftover power go towards a purchase?
          - Which is money and which is attack?
          - Can I mix the two resources?
          - What can I spend swords on?
          - I had four runes and one sword and tried to kill a monster with the lot.
          - She bought a construct using her Militia's strength.
          - He says that two runes can be traded for one power.
          - I have 2 strength and 2 runes and the hero costs 4, can I add them up?
          - Runes or power?
          - What are runes?
          - What is strength?
          - Do runes work on monsters?
          - Can one resource substitute for the other?
          - I had 3 runes and 2 strength and killed a 5 monster, and she says that runes do not count.
        rules:
          - id: pay-full-cost
            text: To buy or defeat a card you must pay its whole cost, from the runes or strength that you have left this turn.
            basis: printed
            questions:
              - Can I buy a card if I am one rune short?
              - Can I pay part now and the rest later?
              - Can I go into debt?
              - I have 3 strength and the monster needs 4.
              - Can I damage a monster and finish it later?
              - Can I spend the same runes twice?
              - What if I cannot afford it?
              - Do I have to pay the full price?
              - Can I owe a rune?
              - He bought a 5 cost card with only 4 runes.
              - I have five runes and the hero is six, and I offered to pay the last one next turn.
              - He hit the monster for 3 last turn and wants to do the other 2 now.
              - She spent her four runes on one card and then counted them again for another.
              - I am a sword short of the monster, does it take any damage?
              - Not enough runes.
              - Can I buy on credit?
              - Partial damage to monsters?
              - Can I wound a monster?
              - Can I underpay?
              - What if I am short of the cost?
              - Can I put down a deposit on a card?
              - Must I have the whole amount?
              - Can I chip away at a monster over turns?
              - I had 4 runes and took a 5 cost hero, promising one from next turn, and he says no.
              - The monster needs 6, I have 5, and I want it to stay hurt for next time.

          - id: restricted-runes
            text: Runes that a card gives for one purpose, such as buying Mechana constructs, can pay for nothing else. They may be combined with your other runes.
            basis: ours
            questions:
              - Can I spend The Grand Design's runes on a hero?
              - What does only for Mechana constructs mean?
              - Can restricted runes buy a Mystic?
              - Can I mix restricted runes with normal ones?
              - Can I use construct only runes for anything else?
              - Are the Grand Design runes ordinary runes?
              - Do earmarked runes add to my others?
              - Can Mechana only runes pay for a Void construct?
              - Are some runes limited in what they buy?
              - I used the 2 runes from The Grand Design to buy a hero and he says that I cannot.
              - She has 2 runes for Mechana constructs and 4 ordinary ones, and wants a Mechana construct that costs 6.
              - There is no Mechana construct in the row, so can I use those special runes on something else?
              - Restricted runes?
              - What can Grand Design runes buy?
              - What does spend only on mean?
              - Can special runes be combined with regular runes?
              - Are Mechana only runes usable on other cards?
              - How does The Grand Design work?
              - Can runes for one purpose go on another?

      - id: card-layout
        text: A card's cost, in runes or strength, is at its top right. The star at the bottom left of a hero or construct is the honour that it is worth at the end.
        basis: printed
        see: [final-scoring]
        questions:
          - Where is the cost on a card?
          - What is the number in the top right corner?
          - What does the star at the bottom left mean?
          - How do I tell how much a card costs?
          - Where does it show how much honour a card is worth?
          - How do I read a card?
          - Which number is the price and which is the points?
          - Where do I see the strength needed for a monster?
          - What are the numbers in the corners?
          - Is the number in the star the cost?
          - How do I know how tough a monster is?
          - Where are the victory points printed?
          - What is the little star symbol?
          - How can I tell what a hero is worth at the end?
          - Which corner has the rune cost?
          - What does the figure at the top of a monster card mean?
          - What do the numbers on a card mean?
          - Where is the price of a card?
          - What is the star number?
          - Which number do I pay?
          - Is the top right number the cost or the points?
          - Where do I find a card's honour value?
          - What is the symbol at the bottom left?
          - How do I see what a monster takes to beat?
          - Card anatomy?
          - How many points is this card worth, where does it say?
          - What does the number in the triangle at the top mean?
          - Where on the card is the strength requirement?
          - This card shows a 4 up top and a 2 below, which is which?
          - What does the number inside the star tell me?
          - How do I know how many runes a hero needs?
          - What do the icons in the corners stand for?
          - She paid the number in the star instead of the one at the top.
          - My card has a 3 at the top and a 1 at the bottom and I do not know which I pay.
          - He thinks that the number on the monster's corner is the honour that it gives.
          - I am new and cannot find the price on this card.
          - What is the star?
          - Where is the cost?
          - Top right number?
          - Bottom left number?
          - Whereabouts is the honour value shown?

      - id: honour-from-pool
        text: Whenever a card or a reward gives you honour, take crystals from the pool. The stars on your cards never come out of the pool.
        basis: publisher
        see: [honour-beyond-pool]
        questions:
          - Where do I take honour from?
          - Do I take crystals when I buy a card with a star?
          - Does gain honour on a hero come from the pool?
          - Do stars drain the pool?
          - Do I take crystals from another player?
          - Does honour from a construct come out of the pool?
          - The card says gain 1 honour, do I take a crystal?
          - Do I get gems for the star right away?
          - Does a Lifebound honour effect use up the pool?
          - Where do reward crystals come from?
          - She bought a card worth 3 stars and took three crystals straight away.
          - My hero says gain 2 honour and he says that I just remember it instead of taking gems.
          - He took his honour from the spare crystals so that the pool would last longer.
          - I gained honour from a construct and was told that only monsters take from the pool.
          - Does gained honour come from the pool?
          - Do I get crystals for buying a card?
          - Do card stars reduce the pool?
          - Is gain honour paid in crystals?
          - Where does honour come from?
          - Do I collect the star value on purchase?
          - Does honour from effects count towards emptying the pool?

      - id: faction-roles
        text: "Heroes and constructs come in four factions: Void gives strength and banishes from your hand or discard pile, and Mechana builds constructs that combine and are rich in honour. Lifebound cards combine for runes and honour, and Enlightened cards draw more cards and banish from the centre line."
        basis: printed
        questions:
          - What are the four factions?
          - What is Mechana good at?
          - What do Lifebound cards do?
          - What is the Void faction about?
          - How do Enlightened cards play?
          - Which faction draws cards?
          - Which faction has the most constructs?
          - What is the difference between the factions?
          - Which faction helps thin my deck?
          - How many factions are there?
          - Can I mix factions in my deck?
          - Which faction gives strength?
          - What do the card colours stand for?
          - Which faction makes runes and honour by combining?
          - Do I have to stick to one faction?
          - Who specialises in banishing from the centre line?
          - Explain the faction synergies.
          - Which faction is worth lots of honour at the end?
          - What does each faction do?
          - What is the Mechana playstyle?
          - What are Void cards good for?
          - What is special about Lifebound?
          - What does Enlightened focus on?
          - Which faction is for card draw?
          - Which faction banishes cards from my hand?
          - Which faction is about constructs?
          - What are factions?
          - Which faction should I look at for fighting monsters?
          - Name the factions?
          - What is the theme of the green cards?
          - Which faction combos with itself?
          - What is the deal with Mechana?
          - How do the four colours differ?
          - Which group of cards is about machines?
          - What does Lifebound specialise in?
          - Is Void the fighting faction?
          - My friend says that I may only buy from one faction.
          - I keep seeing Mechana on cards and have no idea what it stands for.
          - She has all the Lifebound cards and I wonder what they are about.
          - He asked what makes Enlightened different from Void.
          - Factions?
          - Lifebound?
          - Enlightened?
          - What is each faction's style?
          - What is the Mechana faction?
          - What is Mechana?
          - What is Lifebound?
          - What is Enlightened?
          - I have cards of three colours in my deck and he says that I should have kept to one.

      - id: open-information
        text: Anyone may look at crystals, discard piles and the Void. Hands and the order of every deck are hidden.
        basis: ours
        questions:
          - Can I look through my discard pile?
          - Can I look at the cards in the Void?
          - Is my honour total secret?
          - Can I see my opponent's hand?
          - Can I peek at the top of my deck?
          - May I check her discards?
          - Do I have to say how many crystals I have?
          - Is the discard pile public?
          - Can I hide my crystals?
          - Can I look at the next card of the centre deck?
          - She is hiding her crystals under her hand and will not tell me her total.
          - I started going through the Void and he says that is not allowed.
          - He looked at the top few cards of his deck before deciding.
          - My brother demands to see what I am holding.
          - I flicked through my own discards to see what is left and she called it cheating.
          - What is public information?
          - Can I inspect discard piles?
          - Are hands secret?
          - Is the Void open?
          - Can I count another player's crystals?
          - May I search through my deck?
          - What am I allowed to look at?
          - Are scores hidden?

  - title: Your turn
    rules:
      - id: turn-steps
        text: "A turn has three steps: play cards and spend what they give, discard, then draw a new hand."
        basis: printed
        see: [play-cards-free, discard-hand-at-end, draw-five]
        questions:
          - What are the steps of a turn?
          - How does a turn work?
          - What do I do on my turn?
          - What are the phases?
          - Give me a turn summary.
          - What is the turn structure?
          - Talk me through a go.
          - What is the sequence of play?
          - How many phases does a turn have?
          - Basic flow of a turn.
          - It is my turn and I have never played before, what do I do?
          - He draws first and then plays, and I thought that it was the other way round, what is the sequence?
          - We keep muddling the order of a turn.
          - My mum wants the turn explained in simple steps.
          - Turn order of steps?
          - What happens in a turn?
          - Phases?
          - What does a turn consist of?
          - How do I take a turn?
          - What are the parts of a turn?
          - Outline a turn.
          - What can I do on my go?
        rules:
          - id: own-turn-only
            text: You may play, buy and fight only on your own turn. On anyone else's, you act only when a card tells you to.
            basis: ours
            questions:
              - Can I play a card on someone else's turn?
              - Can I buy out of turn?
              - Are there instants or reactions?
              - Can I interrupt my opponent?
              - Can I use my construct during her turn?
              - Can I respond to his play?
              - Can I fight a monster when it is not my turn?
              - Can I counter a card?
              - He grabbed a card during my go.
              - Can I act between turns?
              - While she was buying I used my construct to gain a rune.
              - He tried to kill a monster during my turn before I could get it.
              - A great card flipped up on her go and I wanted to buy it there and then.
              - She played a card from her hand to stop my attack.
              - Out of turn play?
              - Can I do anything on another player's turn?
              - Can I react?
              - Do constructs work on other people's turns?
              - May I buy while somebody else is playing?
              - Can I jump in during an opponent's go?
              - Is it only on my own turn that I can act?

      - id: play-cards-free
        text: Play cards from your hand to gain runes, strength, honour and other effects. Playing a card normally costs nothing, and you may play as many as you like.
        basis: printed
        questions:
          - Does it cost anything to play a card?
          - How many cards can I play in a turn?
          - Do I pay the rune cost again when I play a hero?
          - Can I play my whole hand?
          - Is there a limit on actions?
          - Is playing a card free?
          - Do I need runes to put a construct into play from my hand?
          - Do I only get one action like in Dominion?
          - Do I pay each time I use a card I own?
          - Can I play all five cards?
          - Can I play the extra cards I just drew?
          - He says I can only play three cards a turn.
          - Is there a mana cost for casting from hand?
          - Can I play more than one hero?
          - Is the cost only for buying or for playing as well?
          - Is there a maximum number of cards I can lay down?
          - Do I have to pay to play cards from my hand?
          - Is there a limit to how many cards I can play?
          - Can I play every card I am holding?
          - Does playing a hero cost runes?
          - Do I need to pay for a construct again to put it down?
          - How many actions do I get?
          - Can I only play one card per turn?
          - Do cards cost anything once they are in my deck?
          - I drew a 6 cost hero, do I need 6 runes to play it?
          - Can I dump my entire hand on the table?
          - Is there an energy or action cost to play?
          - She played seven cards in one turn, is that legal?
          - It says 5 in the corner, do I pay that whenever it comes up in my hand?
          - Is there an action limit like other deck builders?
          - Must I choose only some of my hand to play?
          - Does it cost runes to summon a hero I already own?
          - Can I keep playing as long as I have cards?
          - I bought a 5 cost hero earlier, have now drawn it, and he says that I must pay 5 again.
          - She put down all five cards at once and I thought that it was one per turn.
          - My friend charges me runes to put my construct into play.
          - I drew three extra cards and was told that I had used up my plays.
          - Cost to play a card?
          - Are cards free to play?
          - Card limit per turn?
          - Is there a fee for laying a card down?
          - How many cards may I lay?
          - I drew a construct that cost me 6 and she says that I need 6 runes again to put it down.
        rules:
          - id: may-is-optional
            text: Nobody has to play a card. Once you play one, an effect that says "may" is optional and the rest are compulsory.
            basis: ours
            questions:
              - Do I have to play every card in my hand?
              - Is a may effect optional?
              - Can I skip part of a card's effect?
              - Am I forced to use the banish on this card?
              - Can I choose not to play a card?
              - Is drawing compulsory when the card says draw?
              - Can I decline an effect?
              - Are card effects mandatory?
              - Can I pass without playing anything?
              - Must I do everything a card says?
              - My card says that I may banish and he says that I have to.
              - She played a draw and discard hero and refused to discard.
              - I would rather leave this hero in my hand unplayed and Dad says that everything must be played.
              - He took the runes from his card but ignored the part that he did not like.
              - Is banishing optional?
              - What does may mean?
              - Do I have to use an effect?
              - Must I resolve the whole card?
              - Am I forced to draw?
              - Can I leave a card unplayed?
              - Which effects are compulsory?
              - Can I ignore some of the text?
              - Must I play all my cards?
              - My hero says draw a card, I do not want to, and he says that I must.
              - The card says that I may banish and she insists that I get rid of something.
              - I played a card and skipped its draw so as not to shuffle, is that allowed?

          - id: heroes-stay-until-end
            text: A hero that you play stays in front of you until the end of your turn.
            basis: printed
            see: [played-cards-not-reshuffled]
            questions:
              - Where do I put a hero when I play it?
              - Do played cards go in front of me?
              - Is a hero discarded immediately when played?
              - Where is my play area?
              - How long does a played hero stay on the table?
              - Do I lay my heroes out as I play them?
              - Should played cards sit on the table during my turn?
              - He drops each hero on his discard as he plays it.
              - Where do played heroes wait?
              - Do I leave heroes face up until my turn is done?
              - I played a Mystic and put it straight on my discard pile, and she told me to leave it out.
              - He lays all his heroes in a row until he has finished, is that required?
              - We disagree on whether a hero is discarded when played or at the end of the turn.
              - My played cards are on the table and my friend keeps tidying them into my discards mid turn.
              - Where do played heroes go?
              - When is a played hero discarded?
              - Do heroes remain out during my turn?
              - Where does a card sit once I play it?
              - Is a used hero in my discard pile yet?
              - Do played cards stay in front of me till my turn ends?

      - id: multiple-buys-and-fights
        text: Play, buy and fight in any order, and as many times in a turn as you can pay for.
        basis: publisher
        see: [pay-full-cost]
        questions:
          - Can I buy more than one card in a turn?
          - Can I defeat two monsters in one turn?
          - Can I buy and fight in the same turn?
          - Is there a limit on purchases?
          - Do I only get one buy?
          - Can I play more cards after buying?
          - Do I have to play all my cards before I buy?
          - Can I split my runes between several cards?
          - Does the order of buying and fighting matter?
          - I have 7 runes, can I get a 4 and a 3?
          - Can I fight, then buy, then fight again?
          - How many monsters can I kill a turn?
          - Must I choose between recruiting and attacking?
          - Can I use leftover strength on a second monster?
          - Can I get two Mystics at once?
          - Does buying end my turn?
          - How many things can I acquire in one go?
          - She bought three cards and killed a monster, is that legal?
          - How many cards can I buy per turn?
          - Can I buy two cards?
          - Can I kill more than one monster?
          - Can I both recruit a hero and defeat a monster?
          - Is there a buy limit?
          - Is it one purchase a turn?
          - Can I keep buying as long as I have runes?
          - Can I attack again after my first kill?
          - Do I have to fight before I shop?
          - Can I buy something, play another card and buy again?
          - Can I do things in any order on my turn?
          - Are multiple fights allowed in a turn?
          - I have 9 strength, can I take out a 4 and a 5?
          - With ten runes is it one big card or can I get a few cheap ones.
          - Am I done once I have defeated one monster?
          - Do I need extra buys like in Dominion?
          - Is there a separate buy phase and attack phase?
          - Can I shop and slay on the same go?
          - I had eight runes and bought three cards, and he says that it is one per turn.
          - She killed a monster, played another card, and then killed a second one.
          - I bought first and was told that I could no longer play the rest of my hand.
          - He says that I must pick either buying or fighting each turn.
          - Multiple buys?
          - Buy limit?
          - Two monsters in a turn?
          - Is there a cap on purchases?
          - Any order?
          - Fight and buy together?
          - I had 6 runes and bought two Mystics, and he says that you only get one card a turn.
          - I killed a monster, used its runes to buy a hero and then fought again, and she says that the order is wrong.
        rules:
          - id: finish-effect-first
            text: Finish a card's effect in the order written, and then any bonuses that it sets off, before you play another card, buy or fight. A banish, copy or other choice that you leave until after that is lost.
            basis: ours
            see: [may-is-optional, once-a-turn, forgotten-bonus]
            questions:
              - Can I save a banish for later in my turn?
              - I forgot to banish before buying, can I still do it?
              - Can I buy a card first and then use my banish?
              - Do I have to finish an effect before fighting?
              - Can I interrupt an effect to buy something?
              - Can I hold an effect until later?
              - Is it too late to use the banish now?
              - Can I delay a card's ability?
              - Must effects be resolved straight away?
              - Can I do half of a card now and half after buying?
              - I played a hero with a banish, went shopping, and then tried to banish the card that I had just bought.
              - She killed a monster and only used its banish reward after buying two more cards.
              - He remembered his banish at the end of the turn, after fighting, and wants it now.
              - I want to hold my free acquire until I have seen what the next kill turns up.
              - Can I postpone an effect?
              - Must I banish immediately?
              - Do effects resolve at once?
              - Can I use a card's choice later in the turn?
              - Is an unused banish lost once I buy?
              - Can I put off a decision until after a fight?
              - When must I make a card's choice?
              - I played my banish hero, bought a card, and then wanted to banish the card that replaced it, and he says that it is too late.
              - She held on to her banish until after her fight.
              - Can I play another card before I banish?
              - Can I play Eater of Regrets, then another card, and banish afterwards?
              - Can I play The Thrice-Woken first and copy a hero that I play afterwards?
              - Can I save a copy for a hero that I play later?
              - She played her copy hero, then Queen of Petals, and then copied the Queen.
              - Must I finish one card before I play the next?
              - Can Library Cat copy first and banish afterwards?
              - Do I follow a card's text in order?
              - May I play a second card and then do the banish from Eater of Regrets?
              - I played Eater of Regrets, then played a Mystic, then banished, and she says that it is too late.
              - Can the banish on Eater of Regrets wait until after my next card?
              - I played The Thrice-Woken, then another hero, and then wanted to copy that hero.
              - Can The Thrice-Woken copy a Queen of Petals that is played after it?
              - Thrice-Woken first, then a Mystic, then copy the Mystic?

          - id: forgotten-bonus
            text: If you forget runes, strength or honour that a card must give, take them when anyone notices, until the next player plays a card; runes and strength still expire with your turn. After that they are lost, and nothing is replayed.
            basis: ours
            see: [finish-effect-first]
            questions:
              - I forgot my bonus, can I still take it?
              - I forgot my Truce honour last turn, can I have it now?
              - What happens if we forget a bonus?
              - We missed a Defiance bonus two turns ago.
              - Is it too late to take honour that I forgot?
              - She forgot to take her crystals and the next player has already started.
              - He remembered his Trance bonus after his turn had ended.
              - Forgotten bonus?
              - Can I claim a missed trigger?
              - Do we rewind for a bonus that nobody noticed?
              - How long do I have to claim honour that I overlooked?
              - I forgot to take the honour for a monster.

      - id: resources-expire
        text: Runes and strength last until the end of your turn, so keep count as you spend them. Whatever is left is then lost.
        basis: printed
        questions:
          - Do runes carry over to next turn?
          - Can I save strength for later?
          - What happens to unspent runes?
          - Do I lose leftover power at the end of my turn?
          - Can I bank resources?
          - How long do runes last?
          - I had 2 runes left last turn, can I use them now?
          - Do resources accumulate between turns?
          - Can I save up for an expensive card?
          - Do I have to spend runes as soon as I play the card?
          - Does unused strength disappear?
          - Do my runes reset each turn?
          - Can I keep my change for the next round?
          - Is it use it or lose it?
          - Are spare runes still there later in the same turn?
          - Can I stockpile swords over several turns?
          - Do I get anything for resources I did not use?
          - Can I save my runes for next turn?
          - Does leftover strength carry over?
          - Do unused runes go away?
          - What happens to extra power when my turn ends?
          - Can I store runes?
          - He is using runes from his last turn.
          - Do resources reset?
          - I did not spend all my runes, are they wasted?
          - Can I build up strength across turns for a big monster?
          - When do runes expire?
          - Do I keep unspent resources?
          - Does my mana pool empty at the end of the turn?
          - Can I use the rest of my runes later this turn?
          - I ended with three runes, can I note them down for next time?
          - Do spare swords vanish when I pass the turn?
          - Does strength persist between rounds?
          - Can I hoard runes?
          - Do I start each turn from zero?
          - I ended my turn with three swords and tried to add them to this turn's.
          - She has been writing down her spare runes and spending them later.
          - I played my Apprentices, killed a monster, and he says that my runes have gone already.
          - He wants to save two runes a turn until he can afford the big construct.
          - Carry over?
          - Leftover runes?
          - Do I keep strength?
          - Do resources last to the following turn?
          - Unspent power.
          - I finished with 2 runes spare and said that I would keep them, and he says that they are gone.

      - id: discard-hand-at-end
        text: At the end of your turn, put the heroes that you played and every card left in your hand on your discard pile.
        basis: printed
        see: [constructs-stay]
        questions:
          - Can I keep cards in my hand for next turn?
          - Do I discard cards I did not play?
          - What happens to my hand at the end of the turn?
          - Can I hold on to a card?
          - Where do played heroes go when my turn ends?
          - Do I have to throw away my whole hand?
          - What do I do in clean up?
          - Do unplayed cards stay with me?
          - Can I save a good card for later?
          - Do heroes stay in play after my turn?
          - She kept two cards back from last turn.
          - What gets discarded at the end of a turn?
          - I have leftover cards in hand, where do they go?
          - Must I dump everything when I finish my go?
          - Can I carry a Militia over to my next hand?
          - Does an unplayed construct in my hand get discarded?
          - Do I discard my hand at the end of my turn?
          - Can I keep an unplayed card?
          - What do I do with cards I did not use?
          - Do I have to discard everything?
          - Can I save cards between turns?
          - Where do my cards go after my turn?
          - Do leftover cards stay in my hand?
          - What happens to the cards I played when I end my turn?
          - I don't want to play this card yet, can I hold it?
          - End of turn cleanup.
          - Are unused cards discarded too?
          - Can I keep part of my hand and draw the rest?
          - I would like to sit on this card until a monster shows up.
          - Do I bin my whole hand every turn?
          - Do cards that I did not get to use get tossed as well?
          - Can I retain a card instead of discarding it?
          - What do I clear away when I am done?
          - I did not play my construct and kept it in hand for next turn, and she says that I cannot.
          - He held two cards back and drew three.
          - I had nothing to fight so I want to save my Heavy Infantry for the next go.
          - My turn is over and I still have cards in my hand.
          - Keep cards?
          - Discard whole hand?
          - Unplayed cards?
          - Can I hold cards over?
          - Must unused cards be thrown away?
          - I had two Militia that I did not use and kept them for next turn, and she says that they go in the discard.
        rules:
          - id: end-of-turn
            text: >-
              End a turn in this order: take Truce, then Last Stand, then discard, clear the tracks and markers, and draw. Any extra turn follows that.
            basis: ours
            see: [truce, last-stand, extra-turn]
            questions:
              - In what order does the end of a turn go?
              - What are the steps at the end of my turn?
              - Does Truce come before Last Stand?
              - Can my Truce empty the pool for my Last Stand?
              - Do I take Truce before or after discarding?
              - End of turn order?
              - When do I clear the markers?
              - My Truce took the last crystal and he says that my Last Stand is too late.
              - What is the end of turn sequence?
              - When do the tracks go back to zero?

      - id: draw-five
        text: After discarding, draw a new hand of [= hand] from your deck.
        basis: printed
        see: [reshuffle-own-deck]
        questions:
          - How many cards do I draw?
          - What is the hand size?
          - When do I draw my new hand?
          - Do I draw at the start or the end of my turn?
          - Is it five cards each turn?
          - Do I draw one card a turn or a whole hand?
          - How do I refill my hand?
          - He drew six for his new hand.
          - Do I draw fewer if I have constructs out?
          - What do I do after discarding?
          - How many do I pick up for next turn?
          - Do I draw back up to five?
          - Does my hand get bigger as my deck grows?
          - Do I take a fresh hand straight after my turn?
          - How many cards should I be holding when my turn begins?
          - Redraw how many?
          - How many cards do I draw at the end of my turn?
          - How big is a hand?
          - How many cards in a new hand?
          - When do I draw?
          - Do I always draw 5?
          - Do I draw before or after my opponent's turn?
          - Is it five or six cards?
          - How many cards do I get each turn?
          - Do I wait until my next turn to draw?
          - What is the draw step?
          - I finished my turn, how many do I take from my deck?
          - Do I get a completely new hand every turn?
          - How many do I pick up after my go?
          - Is my next hand drawn now or when my turn comes round?
          - What is the normal number of cards in hand?
          - Do I replenish to five?
          - She draws at the beginning of her turn and I draw at the end of mine.
          - He drew only four because he has a construct in play.
          - My son picked up seven cards for his next hand.
          - I have discarded and do not remember how many to take.
          - Hand size.
          - How many cards in hand?
          - Draw how many?
          - When do I pick up a fresh hand?
          - Is there a hand limit?
          - Cards per hand.

      - id: reshuffle-own-deck
        text: Whenever you must draw or reveal a card and your deck is empty, shuffle your discard pile to make a new deck.
        basis: printed
        questions:
          - What do I do when my deck runs out?
          - When do I shuffle my discard pile?
          - I need to draw five but only have two left.
          - My draw pile is empty.
          - Can I shuffle my discards in early?
          - Do I lose if I run out of cards?
          - How do my discarded cards get back into my deck?
          - I have to reveal the top card and have no deck.
          - Do I reshuffle in the middle of my turn to draw?
          - Do I shuffle after every turn?
          - Do I just flip my discard pile over?
          - No cards left in my personal deck.
          - A card says draw two and my library is empty.
          - Not enough cards for a full hand, do I reshuffle?
          - When does my discard become my new deck?
          - I have gone through my whole deck, now what?
          - My deck is empty, what do I do?
          - When do I reshuffle?
          - I ran out of cards to draw.
          - What if there are not enough cards in my deck to draw five?
          - Do I shuffle my discard pile to make a new deck?
          - There are three cards left in my deck, do I draw them and then shuffle?
          - Can I reshuffle whenever I like?
          - What happens when I deck out?
          - An effect tells me to draw but my deck is gone.
          - When do I get my discarded cards back?
          - My draw pile ran out halfway through drawing.
          - How do I refill my own deck?
          - There is nothing in my draw stack but plenty in the discard.
          - Can I be milled out?
          - Do I skip drawing when my deck is gone?
          - Do I shuffle the last few cards of my deck in with the discards?
          - How do I cycle my deck?
          - I had two cards left and needed five, so I drew them and then shuffled my discards for the other three.
          - He shuffled his discards in while he still had cards in his deck.
          - My card says draw and my deck is finished, and she says that I miss out.
          - She just turned her discard pile over without shuffling.
          - Deck empty.
          - Out of cards.
          - When to reshuffle?
          - My deck is exhausted.
          - Own deck ran out.
          - Deck is empty.
          - I had three cards in my deck at the end of my turn, drew those, and he says that I play with three.
          - I needed to draw five with only one left, and she says shuffle first.
        rules:
          - id: played-cards-not-reshuffled
            text: If you shuffle during your turn, the cards that you have played this turn stay out. They are not yet in your discard pile.
            basis: printed
            questions:
              - Do cards I played this turn get shuffled in?
              - I reshuffle mid turn, do my played heroes go in too?
              - Can I draw a card that I already played this turn?
              - Are the cards in front of me part of the reshuffle?
              - Can I play the same hero twice by reshuffling?
              - Do played cards count as being in my discard pile when I shuffle?
              - What is left out when I shuffle during my turn?
              - He shuffled his played cards back in to draw them again.
              - Can I loop my draw cards for ever?
              - My deck ran out during my turn, do I include what is on the table?
              - Does my play area get mixed into the new deck?
              - Is a mid turn shuffle only the discard pile?
              - Do the heroes I just used go into the new draw pile?
              - Can I redraw the Mystic I just played?
              - If I reshuffle during my turn are my played cards included?
              - Do the cards I have already played go into the shuffle?
              - Can I draw the same card twice in one turn?
              - My deck is empty mid turn, do I shuffle in the heroes on the table?
              - Are played cards excluded from a reshuffle?
              - She reshuffled and drew the hero she had just played.
              - Do this turn's cards stay out when I shuffle?
              - I played a draw card with an empty deck, does it get shuffled in itself?
              - Is an infinite combo possible by reshuffling played cards?
              - Do I shuffle only my discards or my played cards as well?
              - Can a hero come round again in the same turn?
              - I had to shuffle halfway through my turn, does what I have laid down go in?
              - Are the heroes I used a moment ago available to draw again?
              - Do cards in my play area miss the shuffle?
              - Which cards go into a shuffle in the middle of a turn?
              - I played three heroes, had to draw from an empty deck, and shuffled those three in as well.
              - She says that the cards that I have laid down this turn must stay out of my reshuffle.
              - He drew the very Mystic that he had played a moment before, after shuffling.
              - Mid turn reshuffle, which cards?
              - Are played cards shuffled?
              - Do this turn's heroes go in the shuffle?
              - Reshuffle includes cards in play?

          - id: nothing-to-draw
            text: Shuffle only when a card is needed. If your deck and discard pile are both empty, draw what there is and no more.
            basis: ours
            questions:
              - What if my deck and discard pile are both empty?
              - I have fewer than five cards in total.
              - There is nothing left to draw even after shuffling.
              - Do I shuffle the moment my deck is empty or wait until I need a card?
              - I banished so much that I only own four cards.
              - No deck and no discards, what do I draw?
              - I drew my last card exactly, do I shuffle yet?
              - Every card I own is in play and I must draw.
              - Can my whole deck be smaller than a hand?
              - Both my piles are empty.
              - I have banished down to four cards, so how do I draw five?
              - My whole deck is on the table and in my hand and I have been told to draw.
              - He shuffled as soon as he took his last card although he did not need another.
              - I shuffled and there were still only three cards to pick up.
              - No deck and no discard pile.
              - Cannot draw a full hand at all.
              - What if there are no cards anywhere to draw?
              - Do I shuffle as soon as the deck is empty?
              - Not enough cards even with the discards.
              - Is there a penalty when I cannot draw?
              - I have no deck and no discard pile because everything is in play, and my card says draw.

  - title: Heroes and constructs
    rules:
      - id: bought-to-discard
        text: To buy a hero or construct, pay its cost in runes. It goes straight to your discard pile, and you play it once you have drawn it.
        basis: printed
        see: [centre-row-refill, always-available]
        questions:
          - Where does a card go when I buy it?
          - Can I play a card the turn I buy it?
          - Does a bought card go into my hand?
          - Do purchases go on top of my deck?
          - Does a construct go straight into play when I buy it?
          - When do I get to use my new hero?
          - How do I buy a card?
          - Do I shuffle a new card into my deck right away?
          - I just recruited a hero, where do I put it?
          - Do acquired cards go to the discard pile?
          - Do I get a card's effect when I purchase it?
          - He bought a Mystic and used it immediately.
          - Where do new cards end up?
          - How do I acquire a construct?
          - What happens after I pay for a hero?
          - Can I use what I just bought?
          - Where do I put a card I just bought?
          - Do bought cards go to my hand or my discard?
          - Can I use a hero immediately after recruiting it?
          - When can I play a card that I purchased?
          - Does a new construct go to my discard pile first?
          - Do I put my purchase on top or at the bottom of my deck?
          - Does a Heavy Infantry I just bought give me strength now?
          - Where do gained cards go?
          - She put the construct she bought directly on the table.
          - Do I have to wait to draw a card I bought?
          - Does a purchased card go straight into my deck?
          - Newly acquired card, which pile?
          - I have picked up a new hero from the row, does it hit the table now?
          - Is a card usable as soon as I pay for it?
          - Does a recruit join my hand?
          - How long until a card I bought does anything?
          - Do I get the runes from a Mystic I just bought?
          - I bought a Mystic and put it in my hand, and she says that it goes to the discard.
          - He paid for a construct and put it into play at once.
          - She puts everything that she buys on top of her deck.
          - I recruited a hero that draws a card and wanted to draw right then.
          - Bought cards go where?
          - Use a card right after buying?
          - How does buying work?
          - Where does a purchase go?
          - New card to hand or discard?
          - I bought Heavy Infantry and used its strength to kill the Cultist in the same turn, and he says that I cannot.
          - I bought a hero and played it straight away, and she complained.
          - I paid for a construct and he says that it has to go round my deck first.
        rules:
          - id: for-free
            text: When a card lets you acquire or defeat something "for free", you pay nothing for it. You may pick from the side piles, the Cultist included, unless the card says centre line, but not from the Void.
            basis: ours
            see: [side-piles]
            questions:
              - What does for free mean?
              - Can I take a Mystic with an acquire for free effect?
              - Can I use a free defeat on the Cultist?
              - Do I spend runes when a card lets me acquire a hero for free?
              - Does a free kill use up my strength?
              - Does a free card have to come from the centre line?
              - Nothing in the row is cheap enough for my free acquire, can I have Heavy Infantry?
              - The card says defeat a monster of 4 or less for free, do I need any strength?
              - Do the side piles count for getting a card without paying?
              - He took a Mystic as his free hero and I say it must be from the row.
              - There is no monster in the line, is my free defeat wasted?
              - Can I acquire without paying its cost from the basic piles?
              - My card lets me defeat a monster for free and I chose the Cultist, and he says that it must be from the line.
              - She got a hero for free and he wants her to pay the runes anyway.
              - I have no strength at all but my hero says defeat a monster for free.
              - Free acquire?
              - Free defeat?
              - Can my free card be a Mystic?
              - Does for free cost anything?
              - What can I take for free?

      - id: constructs-stay
        text: A construct that you play stays in play from turn to turn, and is not discarded with your other cards. It keeps giving the runes, strength or effect written on it.
        basis: printed
        see: [destroy-to-discard]
        questions:
          - Do constructs stay in play?
          - Do I discard my construct at the end of the turn?
          - What is a construct?
          - How long does a construct last?
          - What is the difference between a hero and a construct?
          - Do I have to replay my constructs each turn?
          - Does my construct keep giving me runes every turn?
          - Are constructs permanent?
          - Is there a limit to how many constructs I can have out?
          - She leaves that card on the table every round, is that right?
          - Do constructs get shuffled back into my deck?
          - What happens to a construct after I play it?
          - Do artifacts remain on the table?
          - Which cards stick around between turns?
          - Do I clean up constructs with the rest?
          - How do constructs work?
          - Is a construct one use only?
          - Do constructs get discarded?
          - Does a construct stay out after my turn?
          - Do I keep my constructs on the table between turns?
          - Do I get the construct's effect every turn?
          - Does my construct go away at the end of the turn?
          - Do constructs remain in play for the whole game?
          - Can I use my construct again next turn?
          - Are constructs ongoing?
          - Do I have to pay upkeep to keep a construct?
          - He never discards his constructs, is that right?
          - How are constructs different from other cards?
          - Do I pick up my constructs when I reshuffle?
          - She leaves her machines out while I discard my heroes, is that cheating?
          - Do constructs persist?
          - Does a construct last just one turn?
          - Do I sweep my constructs away with my hand?
          - Once a construct is down is it there until destroyed.
          - I played a construct last turn and he says that I should have discarded it.
          - She has had the same three cards out for ten turns and gets runes from them every time.
          - My dad picks up his construct with his heroes at the end of each go.
          - I have five constructs on the table and am told that is too many.
          - Constructs?
          - Do constructs remain?
          - Construct discarded at end of turn?
          - Does a construct carry on from turn to turn?
          - At the end of my turn I left my construct out, and she says that it is discarded with everything else.
          - He told me to put my construct in the discard pile when I finished my go.
        rules:
          - id: construct-timing
            text: A construct works as soon as you play it, and once on each of your turns unless it says otherwise.
            basis: publisher
            questions:
              - Can I use a construct the turn I play it?
              - Do constructs have summoning sickness?
              - How many times a turn can I use a construct?
              - Does a construct work immediately?
              - Can I activate my construct twice in one turn?
              - Do I have to wait a turn before a construct works?
              - Does a new construct give its bonus right away?
              - Is a construct once per turn?
              - Do constructs come in tapped?
              - When does a construct start working?
              - I played a construct and took its strength in the same turn, and she says not until next turn.
              - He used the same construct three times in one go.
              - My construct has just come down, and my friend says that it enters exhausted.
              - She triggers her construct for every card and I think that it is once a turn.
              - Use a construct immediately?
              - Construct twice a turn?
              - How often does a construct work?
              - Is a construct active on the turn it is played?
              - Does a new construct have to wait?
              - Uses per turn for a construct.
              - I put a construct down and took its rune at once, and he says that it only starts next turn.

          - id: once-a-turn
            text: You choose when in your turn to use a Trade, Overload, Hunt or other once-a-turn ability, between one card or action and the next, and it counts whatever is in play then. One that says "when" goes off the first time that happens, and cannot be saved.
            basis: ours
            see: [finish-effect-first]
            questions:
              - When do I have to use a once a turn ability?
              - Must I use my construct at the start of my turn?
              - Can I wait and use my construct later in the turn?
              - Can I play another construct first and then use this one, so that it counts?
              - Does a construct's ability fire automatically when my turn begins?
              - Can I use my construct after I have bought something?
              - When is the number of constructs counted for its ability?
              - I forgot my construct at the start of my go, can I still use it now?
              - Do I pick the moment to activate a construct?
              - She held back her construct until she had played her hand, is that allowed?
              - Does a once per turn effect count cards that I played this turn?
              - In what order do I use my constructs?
              - I played two more constructs and then used the one that counts constructs, and he says that it only counts what I began the turn with.
              - She says that I lost my construct's rune because I did not take it first thing.
              - He saved his construct's draw until the very end of his turn.
              - When do I use a construct's ability?
              - Once a turn timing.
              - Can I choose when my construct activates?
              - At what point in the turn does once a turn happen?
              - Start of turn or any time for constructs?
              - Must Thunder Spire defeat a monster at the start of my turn?
              - Can I wait before I use Thunder Spire?
              - Can I skip Thunder Spire and keep my Truce?
              - I start my turn with three constructs, so do I have to use Thunder Spire at once?
              - Can I save Nightfall Blade for my second kill?
              - Can I use Mirror of Spare Hours after playing my heroes?

      - id: kinship
        text: Kinship is on no card of this printing. On an older or home-made hero, it gives its bonus once if you play another hero of that faction in the same turn, before or after it.
        basis: ours
        see: [faction-roles]
        questions:
          - What is Kinship?
          - How does Kinship work?
          - Does Kinship count a hero that I played earlier?
          - Does the order matter for Kinship?
          - Does Kinship pay twice if I play two more Lifebound heroes?
          - Do two Kinship heroes trigger each other?
          - Does a Lifebound construct set off Kinship?
          - Can a card trigger its own Kinship?
          - When do I get the Kinship bonus?
          - I played a Kinship hero first and a second hero of its faction afterwards, and he says that it is too late.
          - She played three Lifebound heroes and took the Kinship bonus twice on one card.
          - I have a Lifebound construct out and played one Kinship hero, is that enough?
          - He played a Kinship hero with a Mystic and claimed the bonus.
          - Kinship?
          - What triggers Kinship?
          - Kinship before or after?
          - Does Kinship need the same faction?
          - What does if you play another hero of this faction mean?
          - Does Kinship stack?

      - id: defiance
        text: A hero with Defiance gives that bonus if, as you play it, any opponent's crystals are worth more than yours. Stars on cards do not count.
        basis: ours
        see: [open-information]
        questions:
          - What is Defiance?
          - How does Defiance work?
          - Do I get Defiance when we are level on crystals?
          - Do stars count for Defiance?
          - When is Defiance checked?
          - Must I be in last place for Defiance?
          - What does it mean that an opponent leads me in crystals?
          - I caught up during my turn, do I still get Defiance?
          - Does Defiance work if only one opponent is ahead of me?
          - Is the Defiance bonus paid for each opponent?
          - I have 10 crystals, she has 14, and I played a Defiance hero, do I get the bonus?
          - He is behind on crystals but way ahead on stars and still claims Defiance.
          - We were tied on honour when I played it and she says no Defiance.
          - I was behind when I played the hero and then overtook him, do I give the bonus back?
          - Defiance?
          - What triggers Defiance?
          - Defiance on a tie?
          - Do I have to be losing for Defiance?
          - Does Defiance compare crystals or total score?
          - What does the Defiance keyword do?

      - id: trance
        text: A card with Trance gives that bonus once in a turn, as soon as it is in play and you have played [= spell(referee.hand_size + 2)] or more cards in that turn. Heroes and constructs both count, but copies and constructs from earlier turns do not.
        basis: ours
        questions:
          - What is Trance?
          - How does Trance work?
          - How many cards must I play for Trance?
          - Does the Trance hero count itself?
          - Do constructs count towards Trance?
          - Do constructs from earlier turns count for Trance?
          - Does a copied hero count for Trance?
          - I played the Trance card first, do I still get its bonus?
          - Does Trance pay again if I keep playing cards?
          - When does Whirling Ascetic's Trance go off?
          - I played my Trance hero and then six more cards, and he says that the Trance card had to come last.
          - She counted the constructs that she already had out towards Trance.
          - I only played my five cards and want the Trance bonus.
          - He played ten cards and took Trance twice.
          - Trance?
          - What triggers Trance?
          - What does the Trance keyword mean?
          - Do Apprentices count as cards played for Trance?

      - id: truce
        text: A card with Truce pays its honour as your turn ends, if you have defeated no monster in that turn. The Cultist, a Hunt and a monster defeated for free each break the Truce.
        basis: ours
        questions:
          - What is Truce?
          - How does Truce work?
          - Does the Cultist break a Truce?
          - When is Truce paid?
          - Can I take Truce and then fight?
          - What counts as a fight for Truce?
          - Do two Truce cards both pay?
          - Does a free defeat spoil my Truce?
          - Does banishing a monster break the Truce?
          - I have strength but did not use it, does Hedge Sprite still pay?
          - I played a Truce card and then hit the Cultist, and she says that I lose the honour.
          - He took his Truce honour at once and then went and killed a monster.
          - I banished a monster and he says that broke my Truce.
          - I defeated a monster for free and still claimed Truce.
          - Truce?
          - What breaks a Truce?
          - What does the Truce keyword mean?
          - Do I get Truce honour if I fought?

      - id: last-stand
        text: >-
          A card with Last Stand that you have in play pays once, as your last turn ends (after any extra turn), if the pool is empty by then: so you miss it if the pool runs out later in that round. Where it says "per opponent", count every player who is not on your side.
        basis: ours
        see: [honour-beyond-pool, end-of-turn]
        questions:
          - What is Last Stand?
          - How does Last Stand work?
          - When is Last Stand paid?
          - Do I get Last Stand if I emptied the pool myself?
          - Do I get Last Stand if the pool empties after my turn?
          - Does Last Stand pay from my discard pile?
          - Does Last Stand pay again in an extra turn?
          - Where does the honour for Last Stand come from?
          - Do two Last Stand cards both pay?
          - I took the last crystal on my turn with a Last Stand construct out, and he says that it does not pay.
          - The pool ran out after my final turn and I still want my Last Stand honour.
          - She is counting Last Stand on a card that is in her discard pile.
          - He took his Last Stand honour although there are crystals left in the pool.
          - Last Stand?
          - What does the Last Stand keyword mean?
          - How much does The First Acorn pay with four players?
          - Does the Last Stand honour per opponent come out of their crystals?
          - Does Last Stand pay twice if I take an extra turn?
          - Why does the first player miss Last Stand?
          - What does early seats often miss this mean?

      - id: linkage
        text: A card that needs three or more constructs counts all that you have in play as you use it, of any faction, itself included. On older printings this is called Linkage, and goes off as soon as you have three.
        basis: ours
        see: [once-a-turn]
        questions:
          - What is Linkage?
          - How does Linkage work?
          - How many constructs do I need for Linkage?
          - Must the Linkage constructs be Mechana?
          - I played my third construct this turn, does Linkage go off?
          - Does Linkage pay twice with more constructs?
          - Do two copies of one construct count for Linkage?
          - Do I lose the Linkage bonus if I then overload a construct?
          - What does control three constructs mean?
          - I have three constructs of different factions out and he says that Linkage needs Mechana.
          - She has two constructs plus the Linkage one and claims the bonus.
          - I have six constructs and took Linkage twice.
          - I put down my third construct halfway through the turn and was told that Linkage waits.
          - Linkage?
          - What triggers Linkage?
          - What does the Linkage keyword mean?
          - Does Thunder Spire count itself as one of the three constructs?

      - id: overload
        text: Between one card or action of your turn and the next, you may destroy your own construct with Overload to gain that effect, even in the turn that you play it. It goes to your discard pile and keeps its star.
        basis: ours
        see: [destroy-to-discard]
        questions:
          - What is Overload?
          - How does Overload work?
          - Can I overload a construct on the turn I play it?
          - Where does an overloaded construct go?
          - Does an overloaded construct still score?
          - Do I get Overload when an opponent destroys it?
          - Must I overload Bottled Storm?
          - Can I use a construct and then overload it?
          - Can I overload the same card again later?
          - What does you may destroy this mean?
          - I played a construct and overloaded it straight away, and he says that I must wait a turn.
          - She overloaded her construct and put it in the Void.
          - The Widow destroyed my construct and I want its Overload effect.
          - He says that an overloaded card loses its star.
          - Overload?
          - When can I overload?
          - What does the Overload keyword mean?
          - Can I destroy my own construct for its bonus?
        rules:
          - id: played-again
            text: A construct that you overload and play again in the same turn counts as another card played, and may be overloaded again. Anything that it does only once a turn does not work a second time.
            basis: ours
            see: [from-the-discard-pile]
            questions:
              - Can I overload a construct, rebuild it and overload it again?
              - Can I overload Eager Lodestone twice in one turn?
              - Does it pay again if I overload Engine of Days twice?
              - Does a rebuilt construct give its once a turn bonus again?
              - I overloaded Eager Lodestone and rebuilt it, does it pay again?
              - Does a construct reset when I replay it from my discard pile?
              - He overloaded Bottled Storm, played it again with Clockwork Scarab and overloaded it again.
              - Does a rebuilt construct count as played for Trance?
              - Overload and rebuild?
              - She replayed her construct and wants its once a turn ability twice.
              - Can the same construct be played twice in a turn?

      - id: trade
        text: A card with Trade lets you pay its whole price for what it offers, once in a turn in which it is in play, between one card or action and the next. Runes that are only for buying certain cards cannot pay it.
        basis: ours
        see: [pay-full-cost]
        questions:
          - What is Trade?
          - How does Trade work?
          - Can I use a Trade twice in one turn?
          - Must I use a Trade straight away?
          - Can I pay half of a Trade?
          - Can restricted runes pay for a Trade?
          - How do I turn runes into honour with Old Mossback?
          - Can Old Mossback's own runes pay for its Trade?
          - Do I have to use the Trade on Heartwood Ocarina?
          - Can I use two different Trade cards in a turn?
          - I paid for the Trade on my hero twice because I had the runes, and she says once only.
          - He played a Trade card, bought something, and used the Trade afterwards.
          - I tried to pay a Trade with the runes from The Grand Design.
          - She paid part of the Trade price for part of the reward.
          - Trade?
          - What does the Trade keyword mean?
          - Is a Trade optional?
          - When can I use a Trade?

      - id: copying
        text: To copy a hero, do what its text says as if it were yours, leaving out its keywords and any words that move the card itself. The hero stays where it is and is not played, and a hero that itself copies cannot be copied.
        basis: ours
        see: [counting-heroes, finish-effect-first]
        questions:
          - How does copying a hero work?
          - What do I get when I copy a hero?
          - Do I copy Kinship too?
          - Can I copy a hero that copies?
          - Does a copied hero leave the centre line?
          - Can The Thrice-Woken copy the same hero twice?
          - Can I copy a construct?
          - Does a copy take on the faction of the hero?
          - Can Library Cat copy a monster?
          - Does copying count as playing the hero?
          - I copied a hero with Kinship and took the Kinship bonus too, and he says no.
          - She copied a hero in the row and then took the card.
          - He used his copy card on another copy card.
          - I copied a Lifebound hero and say that counts as playing one.
          - Copy?
          - What does copy mean?
          - Do keywords get copied?
          - Do I get the Truce of a hero that I copy?
          - Can I copy a hero's Trade or Defiance?

      - id: next-card-acquired
        text: The next card that you acquire means the next one of that kind, bought or free, in the same turn. It uses up one such effect only (into play comes first, then into your hand, then on top of your deck), and a card put into play counts as played.
        basis: ours
        see: [bought-to-discard]
        questions:
          - What does the next card you acquire mean?
          - Must Far Listener put the next card on top of my deck?
          - Can I play a hero that Bramble Fox put into my hand?
          - Does Spanner Hand's construct work at once when it goes straight into play?
          - Does the next card effect carry over to my next turn?
          - Does a free card count as the next card I acquire?
          - Two effects want the next card I acquire, which wins?
          - Does Far Listener move a card that I acquired before playing it?
          - Does straight into play count as playing the construct?
          - Can Baleful Wisp send a Mystic into my hand?
          - My card says that the next construct that I acquire goes into play, and he says that it is still discarded.
          - I have two effects for the next hero that I buy, one to hand and one to the top of my deck.
          - She got a hero for free and says that her next card effect does not apply to it.
          - I bought a Mystic first and wanted to keep the next card effect for a better hero.
          - Next card to top of deck?
          - Does a construct put straight into play count as played?

      - id: from-the-discard-pile
        text: An effect that returns a hero or plays a construct from your discard pile may take one that you bought or overloaded earlier in the turn. Apprentices and Militia have no cost, so they are always cheap enough.
        basis: ours
        questions:
          - Can Inkstained Scribe return a hero that I just bought?
          - Can Inkstained Scribe return an Apprentice?
          - Can Clockwork Scarab play a construct that I just bought?
          - Can I replay an overloaded construct from my discard pile?
          - How does return a hero to your hand work?
          - Do I pay for the construct that Mistress of Gears plays?
          - Can I return a hero that I played this turn?
          - Can I play the hero that Crypt Adder returns?
          - What if there is no hero to return from my discard pile?
          - What does play a construct from your discard pile mean?
          - I bought a hero and then used a card to return it from my discard pile to my hand, and he says that is too soon.
          - She overloaded a construct and played it back from her discard pile in the same turn.
          - I fetched an Apprentice with a return a hero effect and he says that it has no cost.
          - Can I return a card that I just bought?
          - What can I get back from my discard pile?
          - Return from discard?

      - id: counting-heroes
        text: An effect for each hero of a faction counts those that you have played so far, so play it last. "Including this one" means that the card itself always counts once, even if you only copy it or banish it for its effect.
        basis: ours
        see: [copying]
        questions:
          - Does Warren Runner count itself?
          - Does Warren Runner count heroes played after it?
          - How much do two Warren Runners give?
          - How much honour does Queen of Petals give?
          - Should I play Queen of Petals last?
          - Do Lifebound constructs count for Warren Runner?
          - What does for each Lifebound hero mean?
          - When does Queen of Petals count my heroes?
          - Does Warren Runner give anything on its own?
          - Do last turn's heroes count for Queen of Petals?
          - My card pays for each Lifebound hero played, I played two more afterwards, and she says that those do not count.
          - He wants to recount his for each hero bonus at the end of the turn.
          - Do later heroes add to a for each hero effect?
          - When are heroes counted for a per hero bonus?
          - For each hero played?
          - What do I get for copying Warren Runner?
          - How much honour do I get if I banish Queen of Petals for her effect?
          - Does including this one count when I copy the card?
          - Does a copied Queen of Petals count herself?
          - Library Cat copies a Warren Runner in the centre line, so how many runes is that?

      - id: discard-down-to
        text: A player who must discard down to a number picks which cards go, and loses none if they hold no more than that. They start their next turn with the smaller hand.
        basis: ours
        questions:
          - What does discard down to four mean?
          - Who picks the card for Masked Arbiter's discard?
          - Do two Cinder Newts make me discard twice?
          - Do I draw back up after an opponent makes me discard?
          - Is the discard from Horned Reaver random?
          - I already hold four cards, must I discard down again?
          - Does discard down to hit every opponent?
          - Do I start my turn short after Horned Reaver?
          - Can an attack on my hand leave me with no cards?
          - Does the attacker see my hand when I discard down?
          - I was made to discard down to four and he wants to pick the card.
          - She discarded down and then drew back up to five before her turn.
          - I only had three cards when told to discard down to four.
          - Discard down?
          - Who chooses the cards when I discard down to a number?
          - Do I redraw after an opponent makes me discard?

      - id: extra-turn
        text: For an extra turn, discard and draw as usual, then play again before the next player, even if the pool is empty; it does not count when the last round is evened out. You get only one, however many cards give it, and an extra turn cannot earn another.
        basis: ours
        see: [finish-the-round]
        questions:
          - How does an extra turn work?
          - Do I draw a new hand before my extra turn?
          - Do my constructs work again in an extra turn?
          - Can I take two extra turns in a row?
          - Do I get my extra turn if the pool is empty?
          - Does an extra turn count towards equal turns?
          - Do runes carry over into an extra turn?
          - Can a card give me an extra turn during an extra turn?
          - Does my opponent get an extra turn to make up for mine?
          - When do I take the extra turn from The Unburied God?
          - I got an extra turn just as the pool emptied, and he says that the game is over first.
          - She played her extra turn card again in the extra turn and wants a third.
          - He started his extra turn without discarding and drawing.
          - Extra turn?
          - Is a bonus turn lost when the last crystal goes?
          - I beat The Unburied God in the last round, so do I go again?
          - Can I chain extra turns?
          - Do I draw a new hand for an extra turn?
          - How does taking another turn work?
          - Do I get two extra turns if I gain the same reward twice?
          - Do extra turns stack?
          - I have an extra turn from two cards in the same turn.

  - title: Monsters
    rules:
      - id: monsters-to-void
        text: To defeat a monster, name it and pay its cost in strength. It goes to the Void, never into your deck, and you take its reward.
        basis: printed
        see: [honour-from-pool]
        questions:
          - Where does a defeated monster go?
          - Do monsters go into my deck?
          - How do I defeat a monster?
          - Do I keep the monster I killed?
          - What do I get for killing a monster?
          - Does a slain monster go to my discard pile?
          - How does fighting work?
          - When do I get the reward?
          - Do I keep monsters as trophies for scoring?
          - I beat the Wind Tyrant, what do I do with the card?
          - What happens after I kill something in the row?
          - Do I have to announce which monster I am attacking?
          - Do I get honour for beating a monster?
          - She put the dead monster in her own pile.
          - Can I play a monster later after beating it?
          - Do I need equal or more strength to beat a monster?
          - What does reward mean on a monster?
          - Do dead monsters go in the Void?
          - What happens to a monster when I defeat it?
          - Do I add a killed monster to my deck?
          - Where do I put a monster after beating it?
          - How do I kill a monster?
          - Do defeated monsters go to the Void or my discard?
          - Do I take the monster card?
          - How do I attack a monster in the centre?
          - What happens when I have enough strength for a monster?
          - Do I get the monster's reward straight away?
          - Are monsters kept like heroes?
          - How do I claim a monster's reward?
          - He is keeping the monsters he killed in front of him.
          - I slew a monster, does it become one of my cards?
          - What becomes of a beaten monster?
          - Do I hold on to the corpse?
          - What are the steps for taking down a monster?
          - Does a monster end up in anybody's deck?
          - I killed a monster and shuffled it into my deck, and she says that is wrong.
          - He keeps a pile of the monsters that he has slain for the end.
          - I have five swords and there is a five strength monster, what do I actually do?
          - She beat a monster and left it in the row.
          - Dead monsters go where?
          - How to fight?
          - Keep a monster?
          - What happens to a slain monster?
          - Defeating monsters.
          - I beat a monster and put it on my discard pile to draw later, and he says that it goes in the Void.
        rules:
          - id: defeat-order
            text: First put the monster in the Void, then refill the centre line, then take the reward. Effects that the defeat triggers come last.
            basis: publisher
            questions:
              - Do I refill the line before or after taking the reward?
              - In what order do I resolve a monster kill.
              - Can a monster's reward banish the card that replaces it?
              - Which comes first, the reward or my construct's trigger?
              - When do on defeat triggers happen?
              - Is the monster already in the Void when its reward resolves?
              - What is the exact timing of defeating a monster?
              - Reward first or refill first.
              - Sequence of steps when a monster dies.
              - Do triggers go before the reward?
              - I killed a monster whose reward banishes from the line, and want the replacement dealt before I choose.
              - He took the reward and only then filled the gap, does it matter?
              - My construct triggers on a kill and so does the monster's reward, and we disagree which is first.
              - She says that the row is not refilled until the reward is completely done.
              - Refill before reward?
              - Order of defeating a monster.
              - Reward or trigger first?
              - Is the monster replaced before I collect?
              - What is the sequence after a kill?
              - Do I see the new card before resolving the reward?

      - id: cultist-stays
        text: The Cultist is a monster that is always there to fight. When you defeat it, leave its card in place instead of putting it in the Void.
        basis: printed
        questions:
          - Does the Cultist go to the Void?
          - What happens to the Cultist after I defeat it?
          - Do I take the Cultist card?
          - Is the Cultist gone once someone kills it?
          - Why is there only one Cultist?
          - Does the Cultist stay on the board?
          - Can I fight the Cultist if he killed it last turn?
          - Do we replace the Cultist?
          - Can the Cultist run out?
          - Where does the Cultist go when beaten?
          - She put the Cultist in the Void.
          - Does the Cultist come back?
          - Is the Cultist removed like other monsters?
          - Do I leave the Cultist where it is?
          - Does the Cultist ever die for good?
          - How does the Cultist work?
          - Do we discard the Cultist after killing it?
          - Is the Cultist still there after I beat it?
          - Does the Cultist card ever leave?
          - I defeated the Cultist, where do I put it?
          - Do I send the Cultist to the Void like other monsters?
          - Can the next player still fight the Cultist?
          - Does the Cultist respawn?
          - Do I keep the Cultist as a trophy?
          - There is just one Cultist card, what happens when it dies?
          - Does the Cultist go in my deck?
          - Is the Cultist ever used up?
          - He is dead, so is there no Cultist for the rest of the game.
          - Does the Cultist get cleared away after a fight?
          - Is there an endless supply of Cultists?
          - Will the Cultist be there next turn?
          - I beat the Cultist and he moved it to the Void.
          - She killed the Cultist and put it in her discard pile.
          - My brother says that the Cultist is dead now, so nobody else can fight it.
          - We only have one Cultist card and somebody has just defeated it.
          - Cultist to the Void?
          - Does the Cultist stay?
          - Is the Cultist taken away?
          - Cultist after defeat.
        rules:
          - id: cultist-repeatable
            text: You may defeat the Cultist any number of times in a turn, paying its strength and taking its reward each time.
            basis: publisher
            questions:
              - Can I kill the Cultist more than once a turn?
              - How many times can I fight the Cultist?
              - I have 6 strength, can I hit the Cultist three times?
              - Is the Cultist once per turn?
              - Can I farm the Cultist?
              - Can I dump all my spare power into the Cultist?
              - Do I get honour each time I beat the Cultist?
              - Can I defeat the Cultist twice?
              - Is there a limit on Cultist kills?
              - He attacked the Cultist four times in one go.
              - Can I beat up the Cultist repeatedly?
              - Two Cultists for 4 strength.
              - Can I fight the Cultist again straight away?
              - Multiple Cultist attacks in the same turn.
              - Can I keep punching the Cultist over and over?
              - Can I fight the Cultist multiple times in a turn?
              - Can I spend 4 strength on the Cultist for 2 honour?
              - Is there a cap on attacking the Cultist?
              - Can I only beat the Cultist once?
              - Can I spam the Cultist?
              - How often can I defeat the Cultist?
              - With 10 power can I kill five Cultists.
              - She killed the Cultist three times, is that allowed?
              - Can I hit the Cultist a second time this turn?
              - Can I grind the Cultist for points?
              - There is nothing else to hit and I have six swords, is that three honour from the Cultist?
              - Can I pour everything into Cultists?
              - Is one Cultist a turn the maximum?
              - Can I go at the Cultist again and again?
              - I had eight strength and beat the Cultist four times, and she says once a turn.
              - He killed the Cultist, played another Militia pair, and killed it again.
              - With five swords I took two honour from the Cultist and was told that I only get one.
              - Cultist twice?
              - Cultist limit?
              - Several Cultist kills in one go?
              - Cultist more than once.
              - I had 6 strength and nothing to fight, so I hit the Cultist three times for 3 honour, and he says that is cheating.

      - id: hunt
        text: >-
          Each card with Hunt lets you defeat one monster in the Void that turn: pay its strength, take its reward, and remove it from the game. It is not in the centre line, so effects on defeats there ignore it.
        basis: ours
        see: [monsters-to-void]
        questions:
          - What is Hunt?
          - How does Hunt work?
          - Do I pay strength to Hunt?
          - Where does a hunted monster go?
          - Can I Hunt the monster that I just defeated?
          - Can I Hunt a monster that was banished?
          - Do two Hunt cards let me hunt twice?
          - Does a Hunt set off Whispering Knife?
          - Can I Hunt when the Void has no monster?
          - Does Belfry Lurker's Hunt give the whole reward?
          - I used Hunt on a monster in the Void and put it back there, and she says that it leaves the game.
          - He hunted a monster without paying any strength.
          - My construct pays for centre line kills and I say that a Hunt counts.
          - She hunted three monsters with one Hunt card.
          - Hunt?
          - What does the Hunt keyword mean?
          - Can I fight a monster in the Void?
          - Do I get the reward for a hunted monster?
          - Do I pay strength for a Hunt?

      - id: unbanishable
        text: A card that cannot be banished stays in the centre line until someone takes it. Once it is defeated it goes to the Void like any other monster.
        basis: ours
        questions:
          - Can I banish The Unburied God?
          - What does this cannot be banished mean?
          - How do we get rid of The Unburied God?
          - Can Mistake of Creation banish The Unburied God?
          - Can Library Cat banish The Unburied God?
          - Does The Unburied God go to the Void when defeated?
          - Can The Unburied God be hunted?
          - The Unburied God is blocking the line, can we remove it?
          - Is any monster immune to banishing?
          - Does The Unburied God stay in the line all game?
          - I tried to banish a monster that says it cannot be banished, and he says that it stays.
          - She beat the unbanishable monster and says that it cannot go to the Void.
          - Unbanishable?
          - What does cannot be banished mean?
          - How do we get rid of a card that cannot be banished?

  - title: The centre line
    rules:
      - id: centre-row-refill
        text: When a card leaves the centre line, replace it at once, face up, from the centre deck, before any other effect. The line holds [= line] whenever anyone makes a decision.
        basis: printed
        see: [defeat-order]
        questions:
          - When do we refill the centre line?
          - Do we replace a bought card immediately?
          - Does the row refill at the end of the turn?
          - How many cards should be in the centre row?
          - Can I buy the card that just flipped up?
          - There are only five cards in the middle.
          - Do I see the new card before my next purchase?
          - Do we fill the gap after a monster is killed?
          - Is a card banished from the line replaced?
          - Where does the replacement card come from?
          - We forgot to restock the market.
          - Is the replacement dealt face up?
          - Does the line always have six?
          - Can I attack the monster that was just revealed?
          - What happens to the empty slot?
          - Does the new card come out before other effects resolve?
          - She wants to wait until she has finished buying to turn over new cards.
          - When I buy a card does a new one come out right away?
          - Do we refill the row immediately or after the turn?
          - When is a defeated monster replaced?
          - How many cards are face up in the middle?
          - Do I flip a new card after each purchase?
          - Can I buy the replacement in the same turn?
          - Does the market refresh straight away?
          - There is a hole in the centre line, when do we fill it?
          - Must there always be six cards out?
          - Do we top up the row between buys?
          - He did not replace the card before buying again.
          - When do new cards enter the centre row?
          - I took a card and he says the space stays blank until my turn is done.
          - Does a fresh card appear the moment one is taken?
          - Can the row have four cards while I decide?
          - Do I reveal the next card before I spend the rest of my runes?
          - When does the shop get new stock?
          - I bought a card and she would not turn over a new one until I had finished.
          - He killed a monster, another monster came up, and he killed that too, should it have been dealt yet?
          - We have been leaving the gaps until the end of each turn.
          - I banished a card from the row and nobody replaced it.
          - Refill when?
          - Replace cards immediately?
          - Row size.
          - At what moment is a gap filled?
          - Centre row refill.
          - I bought a card, a better one came up, I had runes left and bought that too, and she says that new cards wait until next turn.

      - id: centre-deck-empty
        text: When the centre deck runs out, shuffle the Void to make a new centre deck.
        basis: printed
        questions:
          - What if the centre deck runs out?
          - The main deck is empty, how do we refill the row?
          - Do we shuffle the Void into a new deck?
          - Does the game end when the centre deck is gone?
          - No cards left to deal into the line.
          - Can cards in the Void ever come back?
          - The middle draw pile is exhausted.
          - When is the Void reshuffled?
          - Do dead monsters return when the big deck is finished?
          - We have been through the entire market deck.
          - How do we make a new centre deck?
          - The shared deck has nothing left.
          - Are banished cards recycled when the centre pile empties?
          - We ran out of cards for the centre row.
          - The centre deck is empty, what now?
          - What do we do when the main deck runs out?
          - We can't refill the line because the draw pile is finished.
          - Do we reshuffle the Void?
          - Is the game over if the central deck runs out?
          - Does the Void become the new centre deck?
          - Out of cards in the middle pile.
          - Nothing left to flip into the row.
          - How do we restock the market deck?
          - The big draw pile is used up, where do new cards come from?
          - Do defeated monsters get shuffled back in when the deck is gone?
          - The stack that feeds the row is gone.
          - We dealt the last card of the main pile, where does the next come from?
          - Does the Void ever get recycled?
          - Is running out of centre cards an end condition?
          - We went to refill the row and the centre deck had no cards left.
          - He says that the game ends because the main deck is finished.
          - I bought the last card and there is a gap, with a big pile in the Void.
          - Centre deck empty.
          - Main deck ran out.
          - Reshuffle the Void?
          - Central deck used up.
          - No cards to refill the row.
        rules:
          - id: short-line
            text: If the centre deck and the Void are both empty, play on with a short line.
            basis: ours
            questions:
              - What if the centre deck and the Void are both empty?
              - There is nothing in the Void to shuffle and no centre deck.
              - Can the line ever stay short?
              - We cannot refill the row even after reshuffling.
              - Do we play on with gaps when no cards remain anywhere?
              - Centre deck gone and Void empty too.
              - Is a short line allowed when everything is used up?
              - Neither the Void nor the main deck has cards.
              - No Void to rebuild the centre deck from.
              - Both shared piles are empty.
              - The main deck is gone, the Void is empty as well, and there are only four cards in the row.
              - We shuffled the Void once already and now there is nothing in either pile.
              - He wants to end the game because neither the deck nor the Void can fill the line.
              - Deck and Void both empty.
              - Can we play with fewer than six in the line?
              - Nothing at all to refill with, not even the Void.
              - What if the row cannot be filled from anywhere?
              - No centre deck and no Void.

  - title: Banishing and destroying
    rules:
      - id: banish-to-void
        text: To banish a card, put it in the Void. It stays there, and does not come back to your discard pile at the end of the turn.
        basis: printed
        see: [banished-cards-dont-score, destroy-to-discard]
        questions:
          - What does banish mean?
          - Where do banished cards go?
          - Is banishing the same as discarding?
          - Does a banished card come back to my deck?
          - What is the Void?
          - Is banishing permanent?
          - Do I get a banned card back at the end of the turn?
          - How do I trash a card?
          - Where do I put a card I exile from my discard pile?
          - Does a banished card go to my discard pile?
          - What happens when I ban a card?
          - He put his banished card back with his discards.
          - Is a card I banish gone from my deck for good?
          - How does banishing work?
          - Which pile do removed cards go to?
          - The card says banish, what do I do with it?
          - What happens to a banished card?
          - Where does a card go when I banish it?
          - What is banishing?
          - Does banish mean remove from my deck?
          - Will I see a banished card again?
          - Do banished cards return after the turn?
          - Banish or discard, what is the difference?
          - Do I put a banished card in the Void or back in the box?
          - What does it mean to ban a card?
          - Does a banished card get reshuffled into my deck?
          - Is a trashed card out of my deck permanently?
          - I banished a card from my discard, where does it end up?
          - Banish?
          - Is a banished card only gone for this turn?
          - Does banishing thin my deck for good?
          - Where do I physically put something I have banished?
          - What is the Void pile for?
          - My card says banish and I put the card in my discard pile, and she says that is wrong.
          - He banished a hero and took it back when his turn ended.
          - I banished a card and do not know which pile it belongs on.
          - She thinks that banish just means skip it for a turn.
          - Banish meaning.
          - Banished cards go where?
          - Define banish.
          - What is meant by the Void?
          - Is banish for ever?
          - Where does a banished card end up?
          - I banished a hero from my discard pile and he says that I get it back when I next shuffle.
        rules:
          - id: banish-needs-effect
            text: You may banish a card only when an effect allows it, and only from the place that the effect names.
            basis: ours
            questions:
              - Can I banish a card whenever I want?
              - Do I need an effect to banish?
              - Can I just trash my Apprentices for free?
              - Can I pay runes to banish something?
              - Can I banish from my hand if the card says discard pile?
              - Can I banish an opponent's card?
              - When am I allowed to banish?
              - Can I clear a card from the row without an ability?
              - Is banishing a free action?
              - Can I banish from my deck?
              - He throws a Militia out of his deck every turn without any card that says so.
              - My card banishes from the discard pile and I used it on a card in my hand.
              - She wanted to spend two spare runes to get rid of an Apprentice.
              - I tried to banish a card out of his discard pile with my hero.
              - Banish at will?
              - Can I banish without a card?
              - Where can I banish from?
              - Can I thin my deck whenever I like?
              - Do I need permission from an effect to remove a card?
              - Can a hand banish be used on the centre line?
              - Can I voluntarily get rid of weak cards?

          - id: banished-basics
            text: A banished Apprentice or Militia leaves the game, and a banished Mystic or Heavy Infantry returns to its pile. None of them ever enters the centre deck.
            basis: ours
            questions:
              - Where does a banished Apprentice go?
              - Do banished Militia get shuffled into the centre deck?
              - Does a banished Mystic go back to its pile?
              - What happens to a trashed Heavy Infantry?
              - Do starter cards go in the Void?
              - An Apprentice turned up in the centre line.
              - Do we take starters out of the Void before reshuffling?
              - Can a banished Mystic be bought again?
              - Are banished starting cards out of the game?
              - Do basic cards ever enter the centre deck?
              - I banished an Apprentice and he put it in the Void with the monsters.
              - We reshuffled the Void and a Militia appeared in the row.
              - She banished a Heavy Infantry and returned it to the side pile, is that right?
              - I trashed my Mystic and he wants to buy that very card.
              - Banished Apprentice?
              - Banished Militia goes where?
              - Banished Mystic?
              - What happens to starting cards when banished?
              - Do banished basics go to the Void?
              - Does a banished Apprentice go back in the box?
              - Where does Heavy Infantry go if I banish it?

          - id: no-banishing-played
            text: You cannot banish a card that you have played this turn. It is in neither your hand nor your discard pile.
            basis: ours
            questions:
              - Can I banish a card that I already played this turn?
              - Can I play an Apprentice and then banish it?
              - Can I use a Militia first and trash it afterwards?
              - Can a card banish itself?
              - Is a played card in my discard pile for banishing?
              - Can I banish from my play area?
              - Can I banish a hero that is in front of me?
              - He played it and then banished it in the same turn.
              - Are played cards valid banish targets?
              - I played my Militia for its sword and then banished it with another card, and he says that I cannot.
              - She spends her Apprentice's rune and then trashes it from the table.
              - He says that the heroes that I have played count as my discard pile, so I may banish one.
              - I wanted my hero to banish itself after using it.
              - Banish a played card?
              - Play then banish?
              - Can I banish a hero that I have used this turn?
              - Can I banish something that I just played?
              - Is a card already played still in my hand for a banish?
              - Use it first, banish it after?

          - id: no-banishing-constructs
            text: A construct in play cannot be banished, unless a card says that it can.
            basis: ours
            see: [destroy-to-discard]
            questions:
              - Can I banish my construct in play?
              - Can I banish a construct that is on the table?
              - Can I banish my opponent's construct?
              - Can a banish effect hit a construct that is already out?
              - Can I trash one of my own constructs that I have played?
              - He wants to exile the construct in front of me.
              - Are constructs in play safe from banishing?
              - My card says banish from hand or discard pile, can I pick a construct I have out?
              - Can I send a deployed construct to the Void?
              - I put a construct down two turns ago and want to banish it now.
              - Can constructs be banished?
              - She used her banish on the construct that I have on the table.
              - I do not want my old construct any more and tried to banish it from play.
              - He says that a centre line banish can take out my construct as well.
              - Banish a construct?
              - Banish a construct in play.
              - Can a construct that is out be banished?
              - Can I exile an enemy construct?

      - id: banish-from-hand-no-effect
        text: A card banished from your hand has not been played, so you get none of its effect.
        basis: printed
        questions:
          - Do I get the effect of a card I banish from my hand?
          - Does a banished Apprentice still give me its rune?
          - Does banishing from hand count as playing it?
          - I trashed a Militia from my hand, do I get the strength?
          - Can I use a card and banish it from my hand at once?
          - Does a card banned from hand trigger anything?
          - She counted the runes from the card she banished.
          - Do I benefit from a hero that I exile out of my hand?
          - Does a banished card count as played for faction bonuses?
          - Do I lose the card's ability if I banish it from hand?
          - If I ban a Mystic I am holding do I get 2 runes?
          - Do I get resources from a card I remove from my hand?
          - Does its text resolve when I banish it from hand?
          - If I banish a card from my hand do I still get its runes?
          - Does a card banished from hand count as played?
          - Can I get the power from a Militia and banish it from my hand?
          - Do I get anything from a card that I trash from my hand?
          - Does the effect happen when I banish a hero in my hand?
          - He banished an Apprentice from his hand and spent its rune.
          - Banish from hand, do I still use it?
          - Can I resolve a card as I banish it out of my hand?
          - Do I get to draw if I banish a draw card from my hand?
          - Is a card I scrap from my hand wasted this turn?
          - Does banishing an Apprentice give me a rune?
          - Can I cash in an Apprentice as I banish it from my hand?
          - I am holding a Militia and banish it, does its sword count this turn?
          - Do I give up the card's use by banishing it from hand?
          - Is banishing from hand a way of playing it?
          - I banished an Apprentice from my hand and still counted its rune, and he says no.
          - She trashed a hero out of her hand and drew the card that it gives.
          - He says that a card that I banish from hand gives its strength on the way out.
          - Banish from hand, get effect?
          - Rune from a banished Apprentice?
          - Does a card do anything when banished from hand?
          - Do I get both the banish and the card's runes?

      - id: banish-monster-no-reward
        text: A card banished from the centre line gives you nothing. You get no effect from it and, if it is a monster, no reward.
        basis: printed
        questions:
          - Do I get the reward if I banish a monster?
          - Does banishing a monster count as defeating it?
          - Do I get honour for banishing from the centre line?
          - I banished Wind Tyrant from the row, do I get anything?
          - Do I get a hero's effect if I banish it from the centre?
          - Is banning a monster the same as killing it?
          - He took crystals for a monster he banished.
          - What do I gain by banishing a card in the line?
          - Does a monster's text trigger when it is banished?
          - Any points for exiling a monster.
          - Do I keep a card that I banish from the middle?
          - Do I collect the loot for removing a monster with an effect?
          - Can I use the ability of a construct I banish from the market?
          - No strength paid, just banished it, still get the bounty.
          - I banished a monster from the centre row, do I get its honour?
          - Is there a reward for banishing a monster?
          - Does a banished monster give crystals?
          - Do I get the effect of a card I banish from the line?
          - Banish a monster, get points.
          - Does banishing count as a kill?
          - She removed a monster with a banish effect and wants the reward.
          - Do I gain anything from a centre card that I banish?
          - If I trash a monster instead of fighting it do I still get paid?
          - Does the reward trigger when a monster is sent to the Void without a fight?
          - Do I score a hero that I banish from the row?
          - I zapped a monster out of the row with an ability, is there honour for me?
          - No loot for a banished monster, correct.
          - Does clearing a monster from the line pay out?
          - A reward let me banish another monster, do I get that one's reward too?
          - I banished a big monster from the line and reached for the crystals, and she stopped me.
          - He banished a hero out of the row and wanted its effect.
          - My sister says that banishing a monster is as good as beating it.
          - Banish monster reward?
          - Honour for banishing?
          - Is anything earned by a centre line banish?
          - Banished monster pays out?
          - I banished Wind Tyrant from the row and took 3 honour, and she says that I get nothing.

      - id: destroy-to-discard
        text: A destroyed card goes to its owner's discard pile, not to the Void. This mostly happens to an opponent's constructs.
        basis: printed
        questions:
          - Where does a destroyed construct go?
          - What does destroy mean?
          - Is destroy the same as banish?
          - Do I lose my construct for good when it is destroyed?
          - Does a destroyed card go to the Void?
          - Can I play a destroyed construct again later?
          - Whose discard pile gets the destroyed card?
          - My construct got blown up, what do I do with it?
          - Do I get to keep the construct I destroyed?
          - What is the difference between destroying and banishing?
          - Does a destroyed construct still score?
          - A monster made me destroy a construct, where do I put it?
          - Can my opponent get rid of my constructs?
          - Do I have to buy a destroyed construct again?
          - Does a wrecked construct come back?
          - What happens when my construct is destroyed?
          - Destroyed construct, Void or discard pile.
          - Does destroying a card remove it from the game?
          - Can I get a destroyed construct back?
          - Where do destroyed cards go?
          - He destroyed my construct, is it gone for ever?
          - Is a destroyed construct banished?
          - Will I draw my destroyed construct again?
          - What does destroy a construct do?
          - She put my destroyed construct in the Void.
          - Does a destroyed card stay in my deck?
          - Are destroy and banish different?
          - A monster smashed my construct, is it lost for the rest of the game?
          - Do I still own a construct after it is destroyed?
          - Does a broken construct cycle back round?
          - Is destroyed just another word for discarded?
          - He made me destroy my construct and says that it is out of the game.
          - My construct was destroyed and I put it on my discard pile, she says the Void.
          - She destroyed my construct and took it for herself.
          - Destroy?
          - Destroyed construct goes where?
          - Destroy or banish, the same?
          - What becomes of a destroyed card?
        rules:
          - id: controller-picks
            text: When a player must destroy one of their constructs, that player picks which.
            basis: publisher
            questions:
              - Who chooses which construct is destroyed?
              - Do I pick which of my constructs to lose?
              - Can the attacker choose my construct?
              - I have two constructs, which one gets destroyed?
              - Does he get to select the construct that I destroy?
              - Who decides the target of Corrosive Widow?
              - Can I sacrifice my cheapest construct?
              - Must I destroy my best construct?
              - Is the destroyed construct chosen at random?
              - Does the owner pick what is destroyed?
              - He beat Corrosive Widow and says that he chooses which of my constructs goes.
              - I have three constructs and must lose one, and she is pointing at The Grand Design.
              - I gave up my worst construct and he says that the choice was his.
              - Who picks the construct?
              - Whose choice is the destroyed construct?
              - Which construct do I destroy?
              - Does the opponent select what I lose?
              - Owner or attacker decides what is destroyed?
              - Can I decide which construct to give up?

          - id: nothing-to-lose
            text: If you are told to destroy or discard something and have none, nothing happens.
            basis: ours
            questions:
              - What if I have no constructs to destroy?
              - I must destroy a construct but do not have any.
              - What happens if I have to discard and my hand is empty?
              - Is there a penalty if I have nothing to destroy?
              - She beat Corrosive Widow and I have no construct in play, do I lose something else?
              - Do I destroy a construct from my hand if none is out?
              - The card says discard but I have no cards left.
              - Nobody has a construct, what does the reward do?
              - Do I have to give up a hero instead when I own no constructs?
              - I am told to discard a card and cannot.
              - Nothing to discard, now what?
              - He says that I owe a construct later because I had none to lose.
              - Everybody has to destroy a construct but my only one is still in my deck.
              - I played a card that makes me discard with nothing else in my hand.
              - He has no constructs, so she says that he should pay honour instead.
              - No construct to destroy.
              - Nothing to discard.
              - What if I have none to lose?
              - Corrosive Widow with no constructs in play.
              - Do I lose anything else if I cannot destroy one?

      - id: banish-for-effect
        text: When a card lets you banish another to gain its effect, you gain that effect once, just as if you had copied it. You get no keyword and nothing that works once a turn, so a construct gives only what it says for "when played".
        basis: ours
        see: [copying, counting-heroes, banished-basics]
        questions:
          - What does banish a card to gain its effect mean?
          - How does Eater of Regrets work?
          - Do I get a rune for the Apprentice that Barrow Grub banishes?
          - Does Eater of Regrets give me the banished hero's Kinship?
          - What does a construct give when Eater of Regrets banishes it?
          - Can Barrow Grub banish a card that I just bought?
          - Does the card that Whispering Knife banishes count as played?
          - Can I gain the effect with Barrow Grub and keep the card?
          - Does Eater of Regrets give both cards' effects?
          - Must I banish a card for Barrow Grub?
          - My card lets me banish a hero to gain its effect, and I took its Kinship too.
          - He banished a construct for its effect and wants that every turn.
          - She says that the card that she banished for its effect counts as played.
          - Banish to gain its effect?
          - What do I get when a card says banish it and gain its effect?

  - title: The end of the game
    rules:
      - id: game-end-trigger
        text: When the pool of honour crystals runs out, the game ends with that round.
        basis: printed
        see: [final-scoring]
        questions:
          - When does the game end?
          - What happens when the honour pool runs out?
          - The last crystal was just taken.
          - What triggers the end of the game?
          - Is the game over when the gems are gone?
          - How do we know when to stop?
          - Does the game stop immediately when the pool is empty?
          - No more honour tokens in the middle, now what?
          - Do we play a set number of rounds?
          - What is the end condition?
          - Do we finish the round when the crystals run out?
          - Does it end when somebody reaches a certain score?
          - The supply of honour is exhausted.
          - How does the game finish?
          - Do we keep playing after the crystals are all taken?
          - I emptied the pool, is that the end?
          - How does the game end?
          - The honour pool is empty, what happens?
          - When is the game over?
          - We ran out of crystals.
          - Does the game end as soon as the last gem is taken?
          - What ends the game?
          - Is there a final round after the honour runs out?
          - Do we stop right away when the tokens are gone?
          - When do we stop and count?
          - End game trigger?
          - How long do we keep playing?
          - No honour left to take, is it over?
          - Somebody scooped up the final gem, are we done?
          - Is the game finished when the pot is dry?
          - What signals the last round?
          - Does the game go on until the cards or the crystals run out?
          - She took the final gem and we are not sure whether that is it.
          - We have been playing for an hour and nobody knows what ends it.
          - He says that the game stops when somebody has 60 honour.
          - The pool has just run dry.
          - Game end?
          - When is it over?
          - What brings the game to an end?
          - Pool empty.
          - End condition.
          - He just took the last crystal and says that the game is over.
        rules:
          - id: finish-the-round
            text: Play on until everyone has had the same number of turns.
            basis: publisher
            questions:
              - Does everyone get the same number of turns?
              - Who still gets a turn in the last round?
              - I am last in order, do I still get my final turn?
              - Does the first player get another go in the final round?
              - Who takes the very last turn?
              - Do we get equal turns?
              - Does everybody get one more turn?
              - The last player emptied the pool, does anyone else play?
              - Which players are still owed a turn?
              - Is there a whole extra round?
              - I went second, the first player took the last crystal, and he says that I do not get another turn.
              - She was last in the order and emptied the pool, and he wants one more go for everyone.
              - The crystals ran out on the second player's turn out of four, who still plays?
              - I started the game and the pool emptied after my turn, do I go again?
              - Equal turns?
              - Last round, who plays?
              - Do the others get a final turn?
              - Do we complete the round?
              - Is everybody entitled to the same number of goes?
              - Who has the last turn of the game?
              - Do the remaining players get to go after the pool empties?
              - I took the last crystal, do the others still get a turn?

          - id: honour-beyond-pool
            text: Honour earned once the pool is empty is still paid in full, from the spare crystals.
            basis: publisher
            questions:
              - Can I still earn honour after the pool is empty?
              - The monster gives 5 but only 2 crystals are left.
              - Not enough crystals to pay my reward.
              - Do I get the full reward when the pool is short?
              - Do we use spare crystals from the box?
              - Is it worth killing monsters in the last round with no crystals left?
              - How do we track honour beyond the pool?
              - Am I capped by what remains in the pool?
              - Can the pool go negative?
              - Do I lose the excess honour?
              - There was one crystal left and I earned four, and she gave me only the one.
              - The pool was already empty on my last turn, I killed two monsters, and he says that I get nothing.
              - She took extra crystals from the box after the pool ran out, is that allowed?
              - Honour after the pool is empty?
              - Can I score when no crystals remain?
              - Is the reward paid in full if the pool is short?
              - Do kills in the last round still give honour?
              - What if I earn more than is left in the pool?
              - Where does honour come from once the pool is gone?

      - id: no-time-limit
        text: >-
          [= 'The game also ends after ' ~ duration(referee.time_limit) ~ '. Finish the round, so that turns are equal.'
          if duration(referee.time_limit) else 'There is no time limit. A clock, if you use one, only counts up.']
        basis: printed
        questions:
          - Is there a time limit?
          - How long does a game take?
          - Is the game twenty minutes?
          - Do we need a timer?
          - Does the game end when the clock runs out?
          - Is there a limit on how long my turn can take?
          - Is this game timed?
          - What is the clock for?
          - How many minutes do we get?
          - Do we stop after an hour?
          - We have played for twenty minutes and he says that time is up.
          - She takes ages over every turn, is there a clock?
          - My friend wants to set a timer for the game.
          - Time limit?
          - Is there a timer?
          - Do we play against the clock?
          - How many minutes is a game?
          - Why is the clock counting up?
          - Does the twenty minute limit apply here?
          - Game length.

      - id: final-scoring
        text: Add your crystals to the stars on all the cards in your deck, hand and discard pile. The highest total wins.
        basis: printed
        see: [card-layout, tied-score]
        questions:
          - How do we score at the end?
          - Who wins?
          - How do I win?
          - Do cards in my deck count towards my score?
          - Do I count the cards in my hand and discard pile?
          - Is it only crystals that count?
          - How do I add up my points?
          - What is the goal of the game?
          - Do I add the stars to my crystals?
          - He has more crystals but I have more card honour, who is the winner?
          - How is the final total worked out?
          - Does the one who took the last crystal win?
          - Do my heroes give points at the end?
          - What counts as victory points?
          - Do cards I never played still score?
          - How do we tally up once it is over?
          - Is the highest honour the winner?
          - Do Mystics count in final scoring?
          - How is the winner decided?
          - How do we count points at the end of the game?
          - What goes into my final score?
          - Do I add card honour and crystals together?
          - Do the cards in my discard pile count for points?
          - Does my hand count at the end?
          - Who is the winner?
          - End game scoring?
          - Do I go through my whole deck and add up the stars?
          - I have the most crystals, do I win?
          - What do I need to win?
          - Are the cards I bought worth points?
          - How do I calculate my total?
          - The round is done, is it just gems or do we go through our decks too?
          - What do I tot up when the game is over?
          - Is it the most honour overall that wins?
          - Do unplayed cards in my draw pile score?
          - The game is over and he is only counting his crystals.
          - I have fewer gems than her but a deck full of stars, who wins?
          - She says that the cards in my hand do not count at the end.
          - We have finished and do not know what to add up.
          - Scoring?
          - How to win?
          - Final score.
          - How are totals reckoned?
          - Who has won?
          - Objective?
          - What is the aim?
          - How does scoring work?
          - He has 40 in crystals, I have 30, and he says that he has won without counting any cards.
        rules:
          - id: constructs-score
            text: Constructs that you have in play count too.
            basis: ours
            questions:
              - Do constructs in play count at the end?
              - Do I score the constructs on the table?
              - Does a construct that is still out give its star?
              - Are constructs in front of me included in my total?
              - Must a construct be in my deck to score?
              - Do I add my played constructs when counting?
              - He left out his constructs in play when adding up.
              - Are active constructs worth points at game end?
              - Do deployed constructs score?
              - Does a construct score whether in play or not?
              - I have four constructs on the table at the end and he says that they are not in my deck so they do not score.
              - She forgot her constructs in play when counting and wants to add them.
              - We are totting up, do the ones in front of me go in?
              - Constructs in play score?
              - Do constructs count for points?
              - Are stars on constructs in play counted?
              - Is a construct on the table part of my final total?
              - Do I get honour for constructs that are out when the game ends?

          - id: banished-cards-dont-score
            text: Banished cards are no longer yours, and score nothing.
            basis: publisher
            questions:
              - Do banished cards count at the end?
              - Do I get points for cards in the Void?
              - I banished a Mystic, do I still score its star?
              - Do I lose the honour of a card I trash?
              - Are exiled cards part of my final score?
              - Does banishing a card cost me its points?
              - He wants to count the heroes he banished.
              - Does anyone score the Void?
              - Is a banned card still mine for scoring?
              - Do cards removed from my deck add to my total?
              - Will I keep the victory points if I banish this hero?
              - Can I fish my cards out of the Void for the final count?
              - Are banished cards worth anything?
              - Does thinning my deck lower my score?
              - Do banished cards give honour at the end?
              - Do I count cards I banished in my score?
              - Is a card in the Void worth points to me?
              - I trashed a hero worth 2, do I still get the 2?
              - Do I score cards that I got rid of?
              - She is adding her banished cards to her total.
              - Does the star on a banished card count?
              - If I banish a Heavy Infantry do I lose a point?
              - Are voided cards included in final scoring?
              - Do I get credit for cards that I banished earlier?
              - Do removed cards still count as victory points?
              - Should I have kept my banished cards to one side for scoring?
              - Do the heroes I purged still belong to me at the end?
              - Do I forfeit the star when I banish a card?
              - Does the Void count for anybody's total?
              - I banished two Heavy Infantry during the game and want their stars now.
              - He went through the Void at the end looking for his cards.
              - She says that I lose the point if I banish my Mystic.
              - Banished cards score?
              - Points for banished cards?
              - Is a banished card's honour mine?
              - Does the Void count at the end?

      - id: tied-score
        text: If players tie for the highest total, [= on_a_tie].
        basis: publisher
        questions:
          - What if we tie?
          - Who wins a tie?
          - Is there a tiebreaker?
          - We both have 70 honour.
          - Same final score, who takes it?
          - Can the game end in a draw?
          - Do we share the win on equal points?
          - Does the later player win ties?
          - Level on honour at the end.
          - How are ties broken?
          - We both ended on 58 and he went first.
          - Two of us have the same total and she says that most crystals breaks it.
          - We tied and my brother wants to share the victory.
          - I was the last player and drew with the first, who wins?
          - Tie?
          - Tiebreaker.
          - Draw at the end.
          - Equal scores.
          - Who wins when totals are level?
          - How is a dead heat settled?

glossary:
  - term: Banish
    meaning: To send a card to the Void.
    also: [ban, trash, exile, scrap, purge, cull]
  - term: Buy
    meaning: To pay runes for a hero or construct. Also called acquire or recruit.
    also: [acquire, recruit, purchase, hire]
  - term: Centre deck
    meaning: The shared face-down deck that refills the centre line.
    also: [main deck, market deck, middle deck, portal deck, trade deck, central deck]
  - term: Centre line
    meaning: The [= spell(referee.line_size)] face-up cards that anyone may buy or fight. Also called the centre row.
    also: [centre row, middle row, market, trade row, shop, row, line-up, river]
  - term: Construct
    meaning: A card that stays in play from turn to turn.
    also: [artifact, artefact, permanent, building, equipment, enchantment]
  - term: Crystal
    meaning: "Honour that you have earned during play: white is [= white.value], red is [= red.value] and gold is [= gold.value]."
    also: [gem, token, bead, chip, stone, jewel]
  - term: Defeat
    meaning: To pay strength for a monster and take its reward. Also called fight.
    also: [fight, kill, slay, beat, attack]
  - term: Defiance
    meaning: "[= means.Defiance]"
  - term: Hunt
    meaning: "[= means.Hunt]"
  - term: Last Stand
    meaning: "[= means.Last_Stand]"
  - term: Overload
    meaning: "[= means.Overload]"
  - term: Trade
    meaning: "[= means.Trade]"
  - term: Trance
    meaning: "[= means.Trance]"
  - term: Truce
    meaning: "[= means.Truce]"
  - term: Destroy
    meaning: To put a card from play on its owner's discard pile.
    also: [smash, wreck, blow up]
  - term: Discard pile
    meaning: Your own face-up pile of used and newly bought cards.
    also: [graveyard, discards]
  - term: Faction
    meaning: Enlightened, Lifebound, Mechana or Void.
    also: [suit, clan, tribe]
  - term: Hero
    meaning: A card that gives its effect when played and is discarded at the end of the turn.
    also: [character, champion]
  - term: Honour
    meaning: Victory points, from crystals and from the stars on your cards.
    also: [victory points, points, vp, glory]
  - term: Monster
    meaning: A card that you defeat with strength. It never joins your deck.
    also: [beast, baddie, villain, creature, mob]
  - term: Pool
    meaning: The crystals that are still to be won. The game ends when it runs out.
    also: [bank, pot, stock]
  - term: Reward
    meaning: The honour and other effects that a monster gives when defeated.
    also: [loot, bounty, prize, payout, spoils]
  - term: Rune
    meaning: The resource that buys heroes and constructs, shown as a grey triangle.
    also: [money, coin, gold, mana, cash, currency, triangle]
  - term: Star
    meaning: The honour that a hero or construct is worth at the end of the game.
  - term: Strength
    meaning: The resource that defeats monsters, shown as red swords. Also called power.
    also: [power, sword, damage, combat, attack points]
  - term: The Void
    meaning: The shared pile of defeated and banished cards. One of the factions has the same name.
