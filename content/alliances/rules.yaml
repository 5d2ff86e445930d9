# yaml-language-server: $schema=../../docs/schemas/rules.json
# These follow Godslayer's rules, and number on from them.
# basis: printed (the game's own rules say so), publisher (its FAQ or app does) or ours (our ruling).
# 'questions' are never printed: they teach 'referee ask' how players put things.
first_section: 10
# [= ...] fills in a figure from game.yaml or the cards. 'let' adds to the names in Godslayer's rules.
let:
  team: spell(referee.team_size)
  pool_for_two: 2 * referee.team_size * referee.pool_per_player
  sentry: card('Spiteful Sentry')
  eye: card('Sigil of the Eye')

sections:
  - title: Setting up Alliances
    rules:
      - id: alliances-setup
        text: Alliances is an expansion and cannot be played by itself, so shuffle all [= deck('centre').total] of its cards into the centre deck of a base game such as Godslayer. Before you start, form Alliances of [= team] players each.
        basis: printed
        questions:
          - How do we set up Alliances?
          - Can I play Alliances on its own?
          - Do I need the base game?
          - Where do the 28 expansion cards go?
          - Do we shuffle the new cards into the centre deck?
          - Is this a standalone game?
          - When do we form teams?
          - How many players are in an Alliance?
          - Do we use all of the Alliances cards?
          - Do the expansion cards get their own deck?
          - How many cards does the expansion add?
          - How do we pair up at the start?
          - Can we combine it with any Ascension set?
          - Do Banners get mixed into the main deck?
          - What do we need in order to play the team expansion?
          - Can we change partners in the middle of the game?
          - How big is a team?
          - We only own the Alliances pack, is that enough?
          - Can Alliances be played without another set?
          - How do I add Alliances to the game?
          - What do we do with the Alliances cards at setup?
          - How are the teams made?
          - Are Alliances teams of two?
          - Is Alliances playable by itself?
          - Do the new cards go in a separate pile?
          - How many Alliances cards do we shuffle in?
          - Alliances setup?
          - Do we pick partners before the game begins?
          - Do we need Godslayer as well?
          - How do we start a team game?
          - We have just opened the expansion, what do we do first?
          - Is this a complete game or an add on?
          - Do all 28 go in or only some?
          - Do we play in pairs?
          - I have only the expansion cards and no Godslayer, and my friend says that we need both.
          - He made a separate deck out of the Alliances cards.
          - We have both sets on the table and do not know how to combine them.
          - She wants to choose partners after the first round.
          - Setup for teams?
          - Standalone?
          - How do we prepare the expansion?
          - Base game required?
          - How do we set up the team game?
        rules:
          - id: base-rules-hold
            text: Godslayer's rules hold wherever these say nothing.
            basis: ours
            questions:
              - Do the normal rules still apply in Alliances?
              - Does the expansion replace the base rules?
              - Which rulebook do we use when Alliances is silent?
              - Are Godslayer's rules still in force?
              - Is everything else the same as the base game?
              - Do I need to know the base rules?
              - Alliances does not mention this, do we use the usual rule?
              - Does the regular rulebook carry over?
              - Are the other rules unchanged in team play?
              - What do we fall back on if the expansion says nothing?
              - The Alliances rules do not cover this and he says that the Godslayer ones no longer count.
              - She thinks that the expansion is a wholly different rule set.
              - We cannot find it in the team rules, so do we go by the original?
              - Base rules apply?
              - Do the original rules hold in teams?
              - What if the expansion does not say?
              - Do we still use the Godslayer booklet?
              - Which rules carry on from the base game?

          - id: team-count
            text: >-
              [= (spell(fewest) ~ ' to ' ~ spell(seats) if fewest < seats else spell(seats)) | capitalize] Alliances may play,
              each of exactly [= team] players. One box seats [= count(seats // referee.team_size, 'Alliance')]; more need extra starting decks and crystals.
            basis: ours
            questions:
              - Can we play with three teams?
              - Can six people play?
              - What if we have an odd number of players?
              - Can we play two against one?
              - What is the most Alliances in a game?
              - Can eight play with one box?
              - We are five, can someone play without an ally?
              - Do we need extra starters for more teams?
              - How many teams can there be?
              - How many people does one box seat?
              - There are five of us and he wants to play three against two.
              - Eight people are coming, can we make four teams from one set?
              - We are only three, can one of us play alone against a pair?
              - She suggests a team of three.
              - How many players in teams?
              - Teams of three?
              - Maximum teams?
              - Can we play with an uneven number?
              - How many people can play Alliances?
              - Is four the minimum?
              - Can two people play the expansion?
              - Six players?

      - id: central-pool
        text: All Alliances draw on one pool of [= referee.pool_per_player] honour a player, which is [= pool_for_two] for two Alliances. Each Alliance keeps what it earns in one heap.
        basis: ours
        see: [shared-score, game-end-trigger]
        questions:
          - How big is the pool with two teams?
          - Is it 120 honour for two against two?
          - Is the pool 30 per player or per Alliance?
          - How many crystals do we put out for a team game?
          - Do both teams take from the same supply?
          - Does each Alliance have its own supply to empty?
          - What size is the pool in Alliances?
          - How much honour for three Alliances?
          - Is there one central pool for all teams?
          - Starting pool for 2v2.
          - With four of us in two teams he put out 60 and I say 120.
          - She made a separate pool for each team.
          - We are three pairs and do not know how much honour to count out.
          - Pool size for teams?
          - How much honour in a 2v2?
          - One pool or one per Alliance?
          - How many crystals for four players in teams?
          - What is the honour supply in the team game?
          - How much honour goes in the pool with two Alliances?
          - We are playing two against two and he set out 60 honour as for two players.
          - The four of us cannot agree whether the pool is per person or per team.

  - title: Playing as an Alliance
    rules:
      - id: simultaneous-turn
        text: Allies take their turn together. They may play cards, buy cards and defeat monsters in any order during it.
        basis: printed
        questions:
          - Do allies take their turn at the same time?
          - Do my partner and I play together or one after the other?
          - Which ally goes first?
          - Can we alternate playing cards in our turn?
          - How do turns work in teams?
          - Can I buy, then my ally plays, then I fight?
          - Do I have to finish before my teammate starts?
          - Is it one shared turn for the Alliance?
          - Can we interleave our actions?
          - Does my ally get a separate turn?
          - Can I wait to see what my partner does and then play more?
          - Are team turns simultaneous?
          - In what order do allies act.
          - Can I defeat a monster while my ally is still buying?
          - What is the turn order with Alliances?
          - Can we go back and forth?
          - Do both allies play at once?
          - Does my partner go after me or with me?
          - Do we take our turns together?
          - Can my ally and I act in any order?
          - Who plays first within a team?
          - Can my teammate buy something in the middle of my plays?
          - Do teammates have separate turns?
          - Is the team turn shared?
          - Must one ally finish their whole turn first?
          - Can I play a card, let my ally play, and then play another?
          - They are both playing cards at the same time, is that right?
          - How does an Alliance take its turn?
          - Is it me, then my partner, then them, or both of us at once?
          - Do I have to sit and wait while my ally plays?
          - Can we take it in turns to lay cards during our go?
          - Does the team act as one on its turn?
          - My partner and I were both playing cards and the other team says that we must go one at a time round the table.
          - I bought a card, my ally fought, and then I bought again, and they object.
          - They say that once my teammate starts playing my part of the turn is over.
          - We sat alternately and took four separate turns, was that wrong?
          - Allies play together?
          - Team turn?
          - Do partners go at once?
          - Same turn as my ally?
          - In sequence or together for teammates?
          - I played a few cards, my partner played hers, then I played the rest, and they say that I had to finish first.
        rules:
          - id: one-action-at-a-time
            text: Take one action at a time, in the order that the allies choose, and finish it before either of you takes the next. Both allies discard and draw together when the turn ends.
            basis: ours
            see: [finish-effect-first, centre-row-refill]
            questions:
              - Can we both grab cards at the exact same moment?
              - Does the line refill between my buy and my ally's?
              - Do allies draw their new hands together?
              - Can I draw my new hand while my ally is still playing?
              - We both want the same card in the row.
              - Do we discard at the same time?
              - Can both allies defeat the same monster?
              - Can I clean up before my partner has finished?
              - Do we resolve one action at a time?
              - Who settles it when allies reach for one card?
              - My ally and I bought two cards at the very same moment without refilling in between.
              - I had finished, so I discarded and drew while my partner was still buying, and they say that I must wait.
              - We both went for the same monster and each wants the reward.
              - My partner bought a card and I want to see the replacement before I act.
              - Do allies discard together?
              - Refill between allies' actions?
              - When do partners draw?
              - Can two actions happen at the same instant?
              - Do we pick up our new hands at the same time?
              - Who decides the order of our actions?

      - id: shared-score
        text: Allies pool the honour that they earn, and share one final score.
        basis: printed
        see: [alliance-final-score]
        questions:
          - Do allies share honour?
          - Is our score combined?
          - Do we keep our crystals in one pile?
          - Does my partner get the honour I earn?
          - Do we win as a team or individually?
          - Is there one score per Alliance?
          - Can I win while my ally loses?
          - Do we add our points together?
          - Who gets the crystals when my teammate kills a monster?
          - Do we each track our own honour?
          - Is the honour pool shared within an Alliance?
          - How does scoring work in teams?
          - Does it matter which of us earns the points?
          - Is it the team total or the best player that counts?
          - Do we have a joint final score?
          - Which team wins?
          - Is honour shared between teammates?
          - Do we have one score or two?
          - Are points individual or per team?
          - Do my crystals count for my partner?
          - Do we total both our decks at the end?
          - Does an Alliance win together?
          - Do we put our honour in a common pile?
          - How is the winning Alliance decided?
          - My ally earned all the honour, do I win too?
          - Do allies score separately?
          - Team score?
          - Do we combine our honour at the end?
          - Do we each hoard our own gems or put them in together?
          - Is there an individual winner within the team?
          - Does honour that I earn belong to both of us?
          - Are we scored as a pair?
          - I have 40 honour and my partner has 15, and she asks whether she loses.
          - They keep two separate heaps of crystals, should it be one?
          - One of their players has the highest score but our total is bigger, who wins?
          - My teammate killed the monster and says that the honour is his alone.
          - Shared honour?
          - Joint score?
          - Do partners win together?
          - Is honour kept in common?
          - Combined total for allies?

      - id: no-shared-resources
        text: Allies share nothing but honour and score, so each has their own deck, hand, runes and strength. You cannot pass cards to your ally, make resources for them or buy cards for them.
        basis: printed
        see: [banner-split-cost, sigil-of-nairi]
        questions:
          - Can I give runes to my ally?
          - Can we pool our strength to defeat a monster?
          - Can I buy a card for my partner?
          - Do allies share a deck?
          - Can I pass a card from my hand to my teammate?
          - Can we combine runes to buy an expensive hero?
          - Can my ally use my leftover power?
          - Can we trade cards?
          - I have 3 runes and my ally has 4, can we get a 7?
          - Do my constructs help my ally?
          - Can I lend my partner a rune?
          - What do allies not share?
          - Can we team up on one monster?
          - Can I play a card out of my ally's hand?
          - Do we have a common discard pile?
          - Can my partner pay for my purchase?
          - Are resources shared in an Alliance?
          - Can we split the cost of a construct?
          - Can my ally and I pool runes?
          - Can I use my partner's strength?
          - Can we add our power together to kill a monster?
          - Can I give my ally a card?
          - Can I spend my runes on a card for my teammate?
          - Can allies swap cards?
          - Do we share runes and power?
          - My partner is one rune short, can I help?
          - Do we have one deck or one each?
          - Can I transfer resources to my ally?
          - Can we both chip in for a hero?
          - Can I draw from my ally's deck?
          - Can I donate my spare strength?
          - They combined their swords on one monster, is that allowed?
          - I have 2 swords and my ally has 3, is that enough for a 5 monster between us?
          - Can I slide a card over to my partner?
          - Can my teammate borrow my construct?
          - Is my ally's money mine to spend?
          - Can I acquire a hero and put it in my ally's deck?
          - I had three strength and my ally had two, so we killed a five together, and they say that we cannot.
          - My partner passed me a card from her hand.
          - I had runes left over and bought a Mystic for my teammate's deck.
          - They added their runes together to get an eight cost hero.
          - My ally used my construct's rune on his purchase.
          - Share runes?
          - Pool strength?
          - Give cards to my partner?
          - Can allies combine resources?
          - Can I pay for my ally?
          - My ally was one strength short of the monster so I gave him one of mine, and they say that is not allowed.
          - I had 4 runes and my partner had 3 and we bought a 7 cost hero together.

      - id: table-talk
        text: Allies may share any information and plan together.
        basis: printed
        questions:
          - Can I show my hand to my ally?
          - Are we allowed to discuss strategy?
          - Is table talk allowed?
          - Can I tell my partner what to buy?
          - Can teammates look at each other's cards?
          - Can we plan our turn together?
          - Do I have to keep my hand secret from my ally?
          - They keep whispering to each other, is that cheating?
          - Can allies communicate?
          - May I give my teammate advice?
          - Can I tell my ally what I am holding?
          - Can we talk during our turn?
          - Is sharing information permitted?
          - Can we play with our hands open to each other?
          - Is it ok to coordinate out loud?
          - Can we confer before deciding?
          - Can my ally see my cards?
          - Can we discuss our moves?
          - Is it cheating to tell my partner my hand?
          - Can teammates strategise?
          - Are we allowed to talk to each other?
          - Can I ask my ally what they have?
          - Do allies have to stay silent?
          - Can I suggest a play to my teammate?
          - Can we share information?
          - May I reveal my hand to my partner?
          - Is there any limit on communication?
          - Can I coach my ally?
          - Are signals and hints between partners allowed?
          - The other pair keep showing each other their hands, is that on?
          - Can we scheme together?
          - Can I point out a good buy to my partner?
          - Is what I hold meant to be private from my teammate?
          - Can I let my ally see my cards?
          - My partner and I laid our hands face up to plan and the others say that it is not allowed.
          - I told my ally to leave that monster for me and was accused of cheating.
          - They spend ages discussing every turn.
          - Table talk?
          - Can I talk to my partner?
          - Show my hand to my ally?
          - Is conferring permitted?
          - Can partners see each other's hands?

      - id: each-opponent-effects
        text: An effect on "each opponent" or "each player" applies to each ally separately. Corrosive Widow, for example, makes both players of an opposing Alliance destroy a construct.
        basis: printed
        questions:
          - Does each opponent mean both players on the other team?
          - Do both of them destroy a construct for Corrosive Widow?
          - Does an each player effect hit each ally separately?
          - Is an Alliance one opponent or two?
          - How does Corrosive Widow work in teams?
          - Does the other team lose one construct or one each?
          - Can one of us take the hit for both?
          - How do each opponent effects work against an Alliance?
          - Do we both have to discard when it says each opponent?
          - Does each player mean each team?
          - They killed the Widow, which of us loses a construct?
          - Are attacks applied per player or per Alliance?
          - Does an effect on every opponent apply once to the team?
          - Who is affected by each player cards?
          - Do both enemies suffer the effect?
          - Does each opponent affect both members of the other Alliance?
          - When a card says each opponent, is that per player or per team?
          - Corrosive Widow was defeated, do we each destroy a construct?
          - Does each player hit all four of us?
          - Do both allies get hit separately?
          - Does the enemy team count as a single opponent?
          - How many constructs does a team lose to the Widow?
          - Does an each opponent card target one of them or both?
          - Can we choose which ally suffers the effect?
          - Each opponent in a team game.
          - Do my ally and I both lose a construct?
          - Are allies affected individually by each player effects?
          - The card says every opponent discards, is that one card from the team or one from each?
          - Does an attack land on the Alliance once or on both members?
          - Do we suffer it twice because there are two of us?
          - Does each player mean all four people?
          - We beat Corrosive Widow and only one of them destroyed a construct.
          - They say that their team is a single opponent and so loses just one.
          - The card says each opponent and my partner and I both have constructs, do we both lose one?
          - Each opponent, one or both?
          - Widow against a team.
          - Does it hit both of them?
          - Each player in teams.
          - They killed the Widow, I destroyed one of my constructs, and they say that my ally must lose one as well.
          - The other team beat Corrosive Widow and we say that one construct between us is enough.
        rules:
          - id: ally-not-opponent
            text: Your ally is not your opponent. "Each player" includes both of you.
            basis: ours
            questions:
              - Is my ally an opponent?
              - Does my partner count as an opponent?
              - Does my own Corrosive Widow kill hurt my teammate?
              - Do my attacks hit my ally?
              - Does each player include me?
              - Is there friendly fire?
              - Is my ally safe from my each opponent card?
              - Can I target my partner as an opponent?
              - Must my ally destroy a construct when I defeat the Widow?
              - Does each player include my own side?
              - I defeated the Widow and they say that my ally must destroy a construct along with them.
              - My card hits each opponent and my partner is worried.
              - My teammate has more crystals, and I wonder if he counts as an opponent for my card.
              - The card says each player and I say that it leaves out our own team.
              - Is my teammate an opponent?
              - Does each opponent include my partner?
              - Do my effects harm my own ally?
              - Does each player include my ally?
              - Am I hit by my partner's attack?

          - id: widow-defeated
            text: Corrosive Widow takes effect when it is defeated. Banishing it does nothing.
            basis: ours
            see: [banish-monster-no-reward]
            questions:
              - Does Corrosive Widow trigger when banished?
              - What does it mean that Corrosive Widow is destroyed?
              - Is destroying the Widow the same as defeating it?
              - I banished the Widow, do they lose constructs?
              - When does Corrosive Widow take effect?
              - Does the Widow do anything while it sits in the line?
              - Does the Widow go off when it is revealed?
              - Must the Widow be defeated to work?
              - Is destroyed a misprint for the Widow?
              - Does exiling the Widow set it off?
              - They banished Corrosive Widow and told us to destroy constructs.
              - The Widow came up in the row and he says that it strikes at once.
              - The text talks of the Widow being destroyed and we do not know whether that means beaten.
              - Widow banished?
              - What sets off the Widow?
              - Does the Widow need to be killed?
              - Banishing Corrosive Widow, any effect?
              - When does the Widow's effect happen?

      - id: cards-for-your-ally
        text: Runes, strength or cards that an effect gives your ally are theirs alone, for this turn. An effect on a Banner works for each ally separately.
        basis: ours
        see: [no-shared-resources]
        questions:
          - Who spends the runes that Bellwether gives?
          - Can I keep Bellwether's runes for myself?
          - What does give your ally mean?
          - Can my ally use Wedge Crab's strength at once?
          - Does Packsworn Wolf's strength last to the next turn?
          - Can my ally play the card that Helping Hand draws?
          - Does Banner of Sparks work for both of us in one turn?
          - Does Banner of Black Flame's Last Stand pay each of us?
          - Does Totem of Tallies give each of us a Hunt?
          - Whose deck does your ally draws use?
          - My card gave my ally 2 runes and I spent them myself, and they say that I cannot.
          - My partner got strength from my hero and wants to save it for next turn.
          - We have a Banner that works once a turn and they say that only one of us may use it.
          - Who gets the runes when a card gives them to my ally?
          - Does a Banner's effect work for each of us separately?
          - Your ally gains?

      - id: keywords-for-each-ally
        text: Trance, Truce, Hunt and any count of constructs look only at your own cards and fights, so your ally may fight while you keep a Truce. An extra turn is yours alone too, and your ally sits it out unless they earned one as well.
        basis: ours
        see: [trance, truce, linkage, hunt, extra-turn]
        questions:
          - Does my ally's fight break my Truce?
          - Do my ally's cards count for my Trance?
          - Do my ally's constructs count for my Linkage?
          - Can my ally use my Hunt?
          - Does my ally share my extra turn?
          - Do both allies play in an extra turn?
          - Can one of us fight while the other takes Banner of Full Hives?
          - Does Banner of Full Hives pay twice if neither ally fights?
          - Is Trance counted for the team or for each ally?
          - Can allies add their constructs together for Linkage?
          - I played a Truce card and my partner killed a monster, and they say that my Truce is broken.
          - We added our cards together to reach Trance.
          - I have two constructs and my ally has one, and we claimed Linkage.
          - I got an extra turn and they say that my partner sits it out.
          - Truce in teams?
          - My teammate defeated a monster and I did not, so does my Truce card pay?
          - Do I lose the Truce honour when only my partner fights?
          - Trance with my ally's cards?
          - Is an extra turn for the whole team?

  - title: Banners
    rules:
      - id: banner-split-cost
        text: A Banner has two costs at the top of its card. One ally must pay one of them, and the other ally the other.
        basis: printed
        questions:
          - How do we buy a Banner?
          - Why does a Banner have two costs?
          - Can I pay both costs of a Banner myself?
          - Do both allies have to pay for a Banner?
          - What do the two numbers on a Banner mean?
          - I have 12 runes, can I get the Banner alone?
          - Does my partner have to chip in for the Banner?
          - Who pays for a Banner?
          - Do we pay one of the costs or both?
          - Can one player acquire a Banner?
          - My ally has no runes, can we still take the Banner?
          - Is a Banner 6 in total or 6 each?
          - Must each teammate cover one cost?
          - This card has two prices at the top.
          - Can I cover my ally's half of the Banner?
          - How is the cost of a Banner split?
          - How do you pay for a Banner?
          - Can I buy a Banner by myself?
          - Why are there two numbers on this Banner?
          - Does each ally pay one of the Banner's costs?
          - Do we both need runes for a Banner?
          - One of us has enough for both costs, is that ok?
          - Banner cost?
          - What does 6 and 6 mean on a Banner?
          - Does it take both teammates to acquire a Banner?
          - Can my partner pay the whole Banner?
          - He paid for the Banner alone, is that legal?
          - The Banner shows 3 and 3, who pays what?
          - Do we add the two Banner costs together?
          - I am rich this turn and my partner has nothing, can I pay the whole bill for the Sigil?
          - Must both of us contribute to a Banner?
          - Is the double cost one for each of us?
          - Can a Banner be bought solo?
          - I paid both numbers on the Banner myself because my partner had nothing.
          - They paid only one of the two costs and took the Banner.
          - My ally has six runes and I have none, and the Banner is 6 and 6.
          - We are looking at a card with two costs and do not know who pays.
          - Two costs?
          - Buying a Banner.
          - Banner alone?
          - What are the two prices for?
          - How do Banners get bought?
        rules:
          - id: banner-payment
            text: Both costs are paid in runes in the same turn, and the allies choose who pays which. Each is paid whole, so 6 and 6 cannot be paid as 8 and 4.
            basis: ours
            questions:
              - Can we pay a 6 and 6 Banner as 8 and 4?
              - Can we split a Banner's cost unevenly?
              - Who pays the higher cost on a Banner?
              - Can I pay my half this turn and my ally next turn?
              - Can a Banner be paid with strength?
              - Do we choose which ally pays which cost?
              - Can we pay for a Banner in instalments?
              - Can I put in 7 and my partner 5?
              - Are Banner costs in runes?
              - Does the left cost belong to a particular ally?
              - The Banner costs 4 and 4, I have 6 and my ally has 2, can we get it?
              - I paid my half last turn and my partner wants to pay hers now.
              - They paid one side of the Banner with strength.
              - The costs are 3 and 5 and we disagree over which of us must pay the 5.
              - Uneven Banner split?
              - Can we divide the Banner's total as we like?
              - Must both halves be paid in the same turn?
              - Can one ally pay more and the other less for a Banner?
              - Who pays which cost?
              - Banner as 7 and 5?
              - The Banner costs 6 and 6, I had 8 and my ally had 4, which makes twelve, and they say no.
              - I paid 10 and my partner paid 2 for the Sigil.

      - id: banner-enters-play
        text: A Banner goes straight into play when an Alliance buys it, and affects both allies.
        basis: printed
        questions:
          - Where does a Banner go when we buy it?
          - Does a Banner go to the discard pile?
          - Does a Banner affect both allies?
          - Do we have to draw a Banner before it works?
          - Whose deck does the Banner go into?
          - Is a Banner active immediately?
          - Who gets the benefit of a Banner?
          - Which of us owns the Banner?
          - Does my partner get the Banner effect too?
          - Do Banners go straight into play?
          - What happens once we acquire a Banner?
          - When does a Banner start working?
          - What does a Banner do?
          - Do I need to play the Banner from my hand?
          - Does the Banner help only one of us?
          - We just paid for the Banner, where do we put it?
          - Do Banners go into a deck?
          - Where do we put a Banner after buying it?
          - Does a Banner work for both of us?
          - Is a Banner in play as soon as we get it?
          - Do we shuffle the Banner in like other cards?
          - Whose discard pile gets the Banner?
          - Can we use a Banner right away?
          - Who does a Banner apply to?
          - Do we have to wait for the Banner to come up?
          - Does the whole team benefit from a Banner?
          - Does a bought Banner go on the table?
          - Is the Banner mine or my ally's?
          - We have paid for the Sigil, whose deck gets it?
          - Is the Banner live right away?
          - Do Banners skip the discard pile?
          - Does one Banner cover the two of us?
          - We bought a Banner and my partner shuffled it into his deck.
          - They put their new Banner on the table and used it at once.
          - My ally says that the Banner only helps her because she paid more.
          - Banner goes where?
          - Banner straight into play?
          - Is a Banner for both allies?
          - What is a Banner?
          - Where is a bought Banner placed?
        rules:
          - id: banner-permanent
            text: A Banner stays in play for the rest of the game. Two copies of one Banner both work, and their effects add up.
            basis: ours
            questions:
              - How long does a Banner last?
              - Do two copies of a Banner stack?
              - Can we have more than one Banner?
              - Is there a limit on Banners?
              - Do we discard a Banner at the end of the turn?
              - Does a new Banner replace the old one?
              - Are Banners permanent?
              - Do duplicate Banners add up?
              - Does a Banner ever expire?
              - Can we own two of the same Banner?
              - They say that our Banner is discarded after one turn.
              - We have two of the same Sigil and take the bonus twice, and they object.
              - We bought a third Banner and were told that we must drop one.
              - Do Banners stay?
              - Duplicate Banners?
              - How many Banners can we have?
              - Does a Banner remain all game?
              - Do identical Banners both work?
              - Does a second copy do anything?

      - id: banner-not-construct
        text: Banners are not constructs, so effects that destroy constructs cannot destroy them.
        basis: printed
        questions:
          - Is a Banner a construct?
          - Can a Banner be destroyed?
          - Does Corrosive Widow destroy Banners?
          - Do destroy a construct effects hit Banners?
          - Can I lose a Banner instead of a construct?
          - They want to blow up our Banner.
          - Are Banners safe from construct destruction?
          - I must destroy a construct and only have a Banner.
          - Do Banners count as constructs?
          - Can the other team get rid of our Banner?
          - Is a Sigil vulnerable to construct removal?
          - What is the difference between a Banner and a construct?
          - Can a monster's reward take out a Banner?
          - Are Banners immune to destroy effects?
          - Does destroy all constructs include our Sigil?
          - Can Banners be destroyed like constructs?
          - Does construct destruction affect Banners?
          - Are Banners treated as constructs?
          - They played destroy a construct, can they pick our Banner?
          - Do we lose our Banner to the Widow?
          - Banner or construct, are they the same?
          - Can I sacrifice a Banner when told to destroy a construct?
          - Do effects on constructs apply to Banners?
          - Can an opponent remove our Banner?
          - Is our Banner safe from monsters that destroy constructs?
          - Does a Banner count towards my constructs?
          - Can construct hate touch our Banner?
          - It stays in play like a construct, so can it be destroyed like one.
          - Is a Sigil a kind of construct?
          - Does our Banner survive when constructs are destroyed?
          - They defeated the Widow and told us to destroy our Banner.
          - I have no constructs, only our Sigil, and they say that it has to go.
          - He says that a Banner is just a big construct.
          - Banner a construct?
          - Destroy a Banner?
          - Can we lose a Banner?
          - Does the Widow hit Banners?
        rules:
          - id: banner-own-type
            text: A Banner never counts as a hero or a construct for any effect. While it is in the centre line it can be banished like any other card.
            basis: ours
            questions:
              - Can I banish a Banner from the centre line?
              - Is a Banner a hero?
              - Does Avatar Golem count a Banner's faction?
              - Can construct only runes pay for a Banner?
              - Can we trash a Banner in the row so that they can't have it?
              - Does buying a Banner trigger hero effects?
              - Can The Grand Design help pay for a Mechana Banner?
              - Can a free hero effect take a Banner?
              - Is a Banner in the line safe from banishing?
              - Does a Banner count as a hero played?
              - I banished a Banner out of the centre line and they say that it is immune.
              - My partner counted our Banner for Avatar Golem's factions.
              - I tried to take a Banner with a card that acquires a hero or construct for free.
              - She put her Mechana construct runes towards a Banner.
              - Banish a Banner?
              - Is a Banner a hero for effects?
              - What card type is a Banner?
              - Can a Banner in the row be removed?
              - Do hero effects apply to Banners?

  - title: Ally Unite
    rules:
      - id: ally-unite-condition
        text: On the turn that you play a hero with Ally Unite, you gain its Ally Unite effect if your ally plays a hero of the same faction.
        basis: printed
        see: [ally-unite-timing]
        questions:
          - How does Ally Unite work?
          - What triggers Ally Unite?
          - Does my ally's hero have to be the same faction?
          - What does Ally Unite mean?
          - My partner played a different faction, do I get the bonus?
          - What does my teammate need to play for my unite bonus?
          - Does my ally's hero need Ally Unite too?
          - Do I get the unite effect if my ally plays no hero?
          - Who gets the Ally Unite bonus?
          - Does any hero set off Ally Unite?
          - I played a Void unite hero and my ally played Lifebound.
          - What is the requirement for the unite keyword?
          - Does it have to be the same card or only the same faction?
          - Is the Ally Unite bonus automatic?
          - Do I still get the basic effect without a matching hero?
          - My ally played a Mystic, does that unite?
          - What is Ally Unite?
          - How do I activate Ally Unite?
          - When do I get the Ally Unite bonus?
          - Does Ally Unite need the same faction?
          - What does my ally have to play for unite to work?
          - My partner played an Enlightened hero and mine is Void, does it trigger?
          - Ally Unite requirement?
          - Do we both need unite cards?
          - My teammate played a hero of my faction, do I get the extra effect?
          - Can any faction trigger Ally Unite?
          - What does the unite text on my hero mean?
          - Does Spiteful Sentry need my ally to play a Void hero?
          - What has to happen for the unite line to fire?
          - Do our heroes need to match in colour for the bonus?
          - My hero says Ally Unite, what do I need from my partner?
          - Is a hero of another faction good enough to unite?
          - I played an Ally Unite hero and my partner played only Apprentices, do I get the bonus?
          - My ally played a hero of my faction that has no Ally Unite on it, and they say that it does not count.
          - My hero is Lifebound and my teammate's is Enlightened, and I claimed the unite.
          - Ally Unite?
          - Unite bonus.
          - What is required for Ally Unite?
          - Explain unite.
          - Same faction for unite?
          - I played a Void hero with Ally Unite, my ally played a Mechana hero, and they say that I get no bonus.
        rules:
          - id: ally-unite-heroes-only
            text: Only a hero that your ally plays this turn counts. Constructs, Banners and your own heroes do not.
            basis: ours
            questions:
              - Can I trigger Ally Unite with my own hero?
              - Does a construct trigger Ally Unite?
              - Does a Banner set off Ally Unite?
              - I played two Void heroes myself, does that unite?
              - Does my ally's construct of that faction count?
              - Does buying a hero trigger Ally Unite?
              - Does an opponent's hero count for Ally Unite?
              - Can I unite with myself?
              - My ally has a Void construct out, is that enough for unite?
              - Does a hero in my ally's hand count for unite?
              - I played both Void heroes from my own hand and took the Ally Unite bonus.
              - My partner has a Mechana construct in play and I say that it unites with my Mechana hero.
              - We own a Banner of that faction and they say that it does not trigger unite.
              - My ally only bought a hero of the faction, is that enough?
              - Unite with my own cards?
              - I followed my unite hero with a second hero of its faction, and my partner had none.
              - Construct for Ally Unite?
              - Do my own heroes count for unite?
              - Does a Banner satisfy Ally Unite?
              - Must it be a hero that my partner plays?

          - id: ally-unite-once
            text: Each card played gives its Ally Unite effect once, however many heroes match. Two allies' Ally Unite heroes of one faction trigger each other.
            basis: ours
            questions:
              - Does Ally Unite trigger more than once?
              - My ally played two matching heroes, do I get the bonus twice?
              - Do two Ally Unite heroes trigger each other?
              - Does the unite bonus stack for each hero?
              - We both played Spiteful Sentry, do we both get the bonus?
              - Can one hero trigger two of my unite cards?
              - How many times can a card unite?
              - Is Ally Unite once per card?
              - Do I get triple for three matching heroes?
              - Can both allies unite off each other?
              - My partner played two Lifebound heroes and I took my unite bonus twice.
              - We each played an Ally Unite hero of the same faction and they say that only one of us gets it.
              - I have two unite heroes and my ally played one match, do both fire?
              - Unite twice?
              - Does Ally Unite stack?
              - Multiple Ally Unite triggers?
              - Can a card unite repeatedly?
              - Do two unite cards set each other off?
              - My ally played three heroes of the faction and I took the Sentry's bonus for each of them.

      - id: ally-unite-timing
        text: Your ally's hero may be played before or after yours in the same turn. If it comes later, you gain the Ally Unite effect at that moment.
        basis: printed
        see: [spiteful-sentry]
        questions:
          - Does my ally have to play their hero first?
          - Do I get Ally Unite if my partner plays the hero later?
          - Does order matter for Ally Unite?
          - I played my unite card before my ally's hero, did I miss the bonus?
          - Is Ally Unite retroactive?
          - My ally already played a Void hero earlier this turn, does it count?
          - When do I receive the unite bonus?
          - Can Ally Unite trigger afterwards?
          - Does a hero from last turn count for Ally Unite?
          - I played Spiteful Sentry first and then my ally played a Void hero.
          - Is it too late for the unite effect?
          - Do the two heroes have to be played at the same moment?
          - Should I wait for my teammate before playing my unite hero?
          - Does the bonus kick in later in the turn?
          - Before or after for Ally Unite.
          - Does Ally Unite work if my ally plays their hero after mine?
          - Must the matching hero already be in play?
          - Who has to go first for Ally Unite?
          - My ally played the hero before me, do I still unite?
          - I played my hero first, can I claim the unite bonus later?
          - Ally Unite timing?
          - Can I get the extra 2 power later when my partner plays a Void hero?
          - Does the sequence of our heroes matter?
          - Is the unite bonus lost if my ally has not played yet?
          - Does Ally Unite look back at earlier plays this turn?
          - How long does the unite window stay open?
          - The Sentry went down first and only afterwards came her Void hero, do I get the extra?
          - Must the ally's hero be down already?
          - Can I go back and collect the unite bonus?
          - Does it matter which of us plays first for the bonus?
          - I played my Ally Unite hero first and my partner's matching hero came afterwards, and they say that is too late.
          - My ally's hero was already on the table when I played mine, and they say that it must come after.
          - I had already bought a card when my teammate finally played the faction, do I get the unite now?
          - Unite order?
          - Unite before or after.
          - Does it matter who plays first for unite?
          - Late Ally Unite.

  - title: Particular cards
    rules:
      - id: spiteful-sentry
        text: Spiteful Sentry gives you [= sentry.effects.strength] strength, and [= sentry.effects.ally_unite.strength] more if your ally plays [= count(1, sentry.faction ~ ' hero')] in the same turn.
        basis: printed
        see: [ally-unite-condition, chosen-figures]
        questions:
          - What does Spiteful Sentry do?
          - How much strength does Spiteful Sentry give?
          - Is Spiteful Sentry 2 or 4?
          - What is the most that the Sentry can give?
          - Explain Spiteful Sentry?
          - What faction is Spiteful Sentry?
          - How big is the Sentry's bonus?
          - What is the text of Spiteful Sentry?
          - Is the Sentry a Void hero?
          - Spiteful Sentry total power.
          - I played the Sentry on its own and he says that it gives four.
          - My ally played a Void hero, so how much does my Spiteful Sentry make in all?
          - We disagree over how many swords the Sentry is worth.
          - Spiteful Sentry?
          - Sentry strength.
          - How strong is the Sentry?
          - How does Spiteful Sentry work?

      - id: sigil-of-the-eye
        text: Sigil of the Eye is [= count(1, eye.faction ~ ' Banner')] that costs [= listed(eye.cost)]. Each player in its Alliance may draw [= spell(eye.effects.extra_draw)] extra card[= 's' if eye.effects.extra_draw > 1 else ''] at the end of each turn.
        basis: printed
        see: [chosen-figures]
        questions:
          - What does Sigil of the Eye do?
          - Do we both draw an extra card with Sigil of the Eye?
          - How much does Sigil of the Eye cost?
          - Do we draw six with the Eye Banner?
          - When do we draw the extra card from the Sigil?
          - Is the Eye's extra draw optional?
          - Which Banner gives an additional card?
          - What faction is Sigil of the Eye?
          - How many cards do I draw with the Eye in play?
          - Does Sigil of the Eye work every turn?
          - Does only one of us get the Eye's card?
          - What does the Enlightened Banner give us?
          - Is the Sigil of the Eye draw at the start or the end of the turn?
          - What is our hand size with the Eye?
          - Is the Eye a one off draw?
          - How does Sigil of the Eye work?
          - Does Sigil of the Eye let each of us draw?
          - How many extra cards does the Eye give?
          - What are the costs on Sigil of the Eye?
          - Do I draw 6 cards with Sigil of the Eye?
          - Does my ally draw the extra card too?
          - What is the Banner that costs 6 and 6?
          - Must we draw the additional card?
          - Sigil of the Eye effect.
          - When does the Eye's bonus draw happen?
          - We own Sigil of the Eye and they say that only one of us draws the extra card.
          - My partner drew seven with the Eye out.
          - I would rather not take the Eye's extra card, do I have to?
          - Sigil of the Eye?
          - Eye Banner.
          - What is the benefit of the Eye?
          - Eye extra card.
          - We have the Eye and both of us drew an extra card, and they say that it is one card for the team.
        rules:
          - id: eye-own-turns
            text: The extra card comes on your own Alliance's turns only, starting with the turn in which you buy the Banner.
            basis: ours
            questions:
              - Does Sigil of the Eye draw on the opponents' turns too?
              - Do we get the Eye's card on the turn we buy it?
              - Does each turn on the Eye include the other team's turn?
              - Does the Eye start this turn or next?
              - Do we draw from the Eye after the enemy's turn?
              - Is the Eye only on our own turns?
              - We just bought the Eye, do we draw six right now?
              - Does the Eye trigger twice a round?
              - Does the Eye pay out in the turn of purchase?
              - Can we use the Eye when the other Alliance ends its turn?
              - They drew a card from the Eye at the end of our turn as well as their own.
              - We have only just bought Sigil of the Eye and they say that we draw five this time.
              - He reads each turn on the Eye as everybody's turn.
              - Eye on the turn it is bought?
              - Eye on enemy turns?
              - When does the Eye start working?
              - Is the Eye's card only after our own turn?

      - id: sigil-of-nairi
        text: With Sigil of Nairi, whenever you buy a card you choose whether it goes to your discard pile or your ally's.
        basis: printed
        see: [chosen-figures]
        questions:
          - What does Sigil of Nairi do?
          - What does acquire a card for my ally mean?
          - Whose discard pile does the card go to with Nairi?
          - Can I buy cards for my partner with Sigil of Nairi?
          - Who chooses where the card goes with Nairi?
          - Does Nairi put the card in my ally's hand?
          - Do I have to give the card to my ally with Nairi?
          - Can I keep the card myself when we have Nairi?
          - Which Banner lets me buy for my teammate?
          - How does the Nairi Banner work?
          - Does Nairi work on every card I acquire?
          - With Nairi out can I send a Mystic to my ally's discard.
          - Do we both get a copy with Nairi?
          - Can both of us use Sigil of Nairi?
          - How does Sigil of Nairi work?
          - With Nairi where does the card I buy go.
          - What is acquiring for an ally?
          - Does Nairi let me put a purchase in my teammate's discard pile?
          - Sigil of Nairi effect.
          - Who decides who gets the card with Nairi?
          - Is giving the card away optional with Nairi?
          - Does a Nairi card go on top of my ally's deck?
          - We have Nairi, can I give my partner the hero I just bought?
          - Can I gift a card using the Sigil?
          - We have Sigil of Nairi and I put my purchase in my ally's discard pile, and they say that I cannot.
          - With Nairi my partner says that everything that I buy must go to him.
          - I bought a card with Nairi in play and handed it to my teammate's hand.
          - Nairi?
          - Sigil of Nairi.
          - What is the benefit of Nairi?
          - Nairi, whose discard?
        rules:
          - id: nairi-buyer-pays
            text: The buyer still pays the whole cost of a card bought for an ally. A card acquired for free may go to your ally too, and a Banner still goes straight into play.
            basis: ours
            questions:
              - Who pays when I buy for my ally with Nairi?
              - Does Nairi let us share runes?
              - Can my ally's runes pay for a Nairi purchase?
              - Does Nairi send a Banner to a discard pile?
              - Is the card free with Nairi?
              - Can we split the price with Nairi?
              - Does the receiver pay with Nairi?
              - Does Nairi change how Banners are bought?
              - Whose runes are spent on a Nairi gift?
              - Is there a discount with Nairi?
              - Does Nairi cover a card that I acquire for free?
              - An effect gave me a hero without paying, can Nairi send it to my ally?
              - We have Nairi and my partner wants me to pay half of the card that she is giving me.
              - I bought a hero for my ally with Nairi and they say that he should have paid.
              - I got a free hero and sent it to my teammate with Nairi, and they say that only bought cards go.
              - We bought a Banner with Nairi out and wonder if it goes to a discard pile.
              - Whose runes with Nairi?
              - Can my partner help to pay for a card that I buy for them with Sigil of Nairi?
              - With Sigil of Nairi out, may my teammate add runes to my purchase?
              - Nairi and free cards.

      - id: ronin-templar
        text: If you use Ronin Templar to defeat a monster in the centre line, put the Templar in your ally's hand after they draw at the end of the turn. They have it as well as their normal hand.
        basis: printed
        see: [chosen-figures]
        questions:
          - How does Ronin Templar work?
          - When does Ronin Templar go to my ally?
          - Does my ally get six cards with Ronin Templar?
          - Does the Templar go to my partner's hand or discard pile?
          - Does Ronin Templar replace one of my ally's five cards?
          - Can my ally play the Ronin in the same turn?
          - I killed a monster with Ronin Templar, what happens to him?
          - Is the Templar passed before or after my ally draws?
          - Where does Ronin Templar go at the end of the turn?
          - Which card gets handed to my teammate after a kill?
          - Does my partner draw only four because of the Ronin?
          - Do I discard Ronin Templar after using it?
          - What does the Ronin do?
          - Do I have to pass the Templar on?
          - What does Ronin Templar do?
          - Does Ronin Templar go into my ally's hand?
          - How many cards does my ally have with the Templar?
          - When exactly do I give my partner Ronin Templar?
          - Ronin Templar defeated a monster, where does it go?
          - Is Ronin Templar an extra card on top of the five?
          - Does my teammate get the Ronin immediately?
          - Does the Templar count towards my ally's hand size?
          - Ronin Templar effect?
          - Does my ally draw a full hand and get the Ronin too?
          - I killed a monster with Ronin Templar and gave it to my ally straight away to play.
          - My partner got the Templar and they say that she must discard down to five.
          - I used the Ronin on a monster in the row and then put it in my own discard pile.
          - Ronin Templar?
          - Ronin.
          - Templar passing.
          - What is the deal with the Ronin?
        rules:
          - id: ronin-changes-owner
            text: Ronin Templar passes to your ally only after defeating a monster in the centre line, never the Cultist, and is then your ally's card. A copy of the Templar defeats a monster too, but no card passes.
            basis: ours
            see: [copying]
            questions:
              - Does Ronin Templar pass if I defeat the Cultist?
              - Do I get Ronin Templar back afterwards?
              - Who owns Ronin Templar once it is passed?
              - What if Ronin Templar defeats nothing?
              - Whose deck does the Templar stay in later?
              - Does the Ronin move if there is no monster to kill?
              - Is the Templar only on loan?
              - Does my ally keep the Ronin for good?
              - Does the Cultist count for Ronin Templar?
              - Who scores the Ronin's star?
              - I beat the Cultist with Ronin Templar and they say that it stays with me.
              - My ally played the Templar that I passed her and I want it back in my deck.
              - I played the Ronin but killed nothing, does my partner still get it?
              - At the end we both claim the Templar's star.
              - Ronin and the Cultist?
              - Whose card is the Templar afterwards?
              - Does the Ronin return to me?
              - Is the Templar's move permanent?
              - Does a card pass when Echo Triplets copy Ronin Templar?
              - If I copy Ronin Templar, which card goes to my ally?
              - Do Echo Triplets join my ally's hand after copying the Templar?
              - I copied the Ronin and killed a monster, so does the Ronin move?

      - id: tormented-blacksmith
        text: After you play Tormented Blacksmith, if your ally defeats a monster in the centre line that turn, you gain its reward too. That means both its honour and everything in its text.
        basis: printed
        see: [chosen-figures]
        questions:
          - How does Tormented Blacksmith work?
          - Do I get the reward when my ally kills a monster with Blacksmith out?
          - Does the Blacksmith copy the honour or only the text?
          - Do we both get the reward with Tormented Blacksmith?
          - Does Blacksmith include the monster's extra effects?
          - Does my ally lose the reward because of my Blacksmith?
          - Does the Blacksmith work on the Cultist?
          - Does Blacksmith trigger on my own kills?
          - Which card lets me share my partner's monster reward?
          - I played the Blacksmith and my teammate defeated Wind Tyrant, what do I get?
          - What does the smith do?
          - Is honour doubled with Tormented Blacksmith?
          - Does the monster have to be in the centre row for Blacksmith?
          - What does Tormented Blacksmith do?
          - Do I get honour from my ally's kill with the Blacksmith?
          - Does Tormented Blacksmith give me the full reward?
          - With Blacksmith do I also get the monster's text effect.
          - My partner beat a monster after I played Blacksmith, do I gain the reward as well?
          - Tormented Blacksmith effect?
          - Who gets the reward with the Blacksmith, me or my ally?
          - Is the Blacksmith reward only the honour?
          - Does the Blacksmith steal or copy the reward?
          - Do I draw too if the monster's reward is a card and I have Blacksmith?
          - I played Tormented Blacksmith, my ally killed a monster, and they say that I get only the honour and not the text.
          - My partner thinks that my Blacksmith takes the reward away from him.
          - With the Blacksmith down I killed a monster myself and claimed double.
          - Blacksmith?
          - Tormented Blacksmith.
          - What is the Blacksmith's effect?
          - Blacksmith reward.
        rules:
          - id: blacksmith-later-kills
            text: Tormented Blacksmith gives you the reward of every centre-line monster that your ally defeats later in the turn, and none from earlier, with both payouts of honour from the pool. You gain each reward only once, however often you copy the Blacksmith.
            basis: ours
            see: [copying]
            questions:
              - Does Blacksmith copy more than one monster?
              - Does the Blacksmith count a monster killed earlier in the turn?
              - My ally defeats two monsters, does Blacksmith pay twice?
              - Does the copied Blacksmith honour come out of the pool?
              - Is Blacksmith retroactive?
              - Is the Blacksmith only for the first kill?
              - How many times can Blacksmith trigger?
              - I played Blacksmith after the monster had died.
              - Does the Blacksmith drain the pool twice?
              - Does Blacksmith apply to every later kill?
              - My partner had already beaten a monster when I played the Blacksmith, and I want that reward.
              - After my Blacksmith my ally killed three monsters and they say that I copy only one.
              - We took the Blacksmith's honour from the spares instead of the pool.
              - Blacksmith, multiple kills?
              - Blacksmith after the kill?
              - Does the Blacksmith pay for each monster?
              - Do earlier kills count for the Blacksmith?
              - Must the Blacksmith be played before the kill?
              - My ally killed one monster before my Blacksmith and two after, and we disagree on how many I get.
              - What happens if Tormented Blacksmith is copied twice?
              - Does a copied Blacksmith stack?
              - I copied my Blacksmith twice, so do I get the reward three times?

      - id: chosen-figures
        text: Any cost, star, faction or other detail of these five cards that the rules above do not give is our own choice. A retail copy may differ.
        basis: ours
        questions:
          - Why is the cost different from my retail card?
          - Are these the official numbers?
          - My shop bought Ronin Templar has another cost.
          - Did you make up the figures on the named cards?
          - Does this match the published expansion?
          - The printed star differs from the real card.
          - Which figures are official?
          - Are the stats the same as the retail box?
          - Where do the costs of the named cards come from?
          - Is this card accurate to the original?
          - My boxed copy gives the Blacksmith a different star from this printout.
          - He owns the real expansion and says that our Nairi costs the wrong amount.
          - The card that I found online does not match ours.
          - Official costs?
          - Retail version differs.
          - Are the numbers genuine?
          - Why does the shop edition have other values?

  - title: The end of an Alliances game
    rules:
      - id: alliance-final-score
        text: When the pool runs out, finish the round. An Alliance scores its crystals, the stars on both allies' cards, and the star of each of its Banners once.
        basis: ours
        see: [shared-score, final-scoring]
        questions:
          - Do Banners score at the end?
          - Does a Banner's star count twice?
          - Who counts the Banner's points?
          - Do both allies score the Banner?
          - Are Banners worth honour?
          - Does the other Alliance get a last turn?
          - Is a Banner counted once or for each ally?
          - Do we include Banners in the final count?
          - Does the second team finish the round?
          - What goes into an Alliance's total besides crystals and decks?
          - We are adding up and my partner and I have both counted the same Banner.
          - They left their Banners out of the total.
          - The pool ran out on our turn and the other team wants theirs, and then what do we count?
          - Banner points?
          - Do Banner stars count?
          - How do we total an Alliance at the end?
          - Final scoring in teams.
          - What do Banners contribute to the score?

      - id: tied-alliances
        text: If Alliances tie for the highest total, [= on_a_tie].
        basis: ours
        questions:
          - What if the teams tie?
          - Both Alliances have the same score.
          - Who wins a tie between Alliances?
          - Is there a tiebreaker for teams?
          - Our team drew level with theirs.
          - Does the second Alliance win ties?
          - Can two Alliances share the win?
          - Equal team totals at the end.
          - How are team ties broken?
          - 2v2 ended in a draw.
          - Both teams finished on 98 and we went first.
          - We drew with the other pair and they say that they win for going second.
          - The two Alliances are level and nobody knows the tiebreak.
          - Team tie?
          - Teams level.
          - Draw between Alliances.
          - Which side wins on equal totals?
          - Tie in teams?
          - Which team wins a tie?
          - What if the scores are equal?

glossary:
  - term: Alliance
    meaning: A team of [= team] players who share a turn, their honour and a score.
    also: [team, partnership, pair, duo]
  - term: Ally
    meaning: The other player in your Alliance.
    also: [partner, teammate, team mate, buddy, mate]
  - term: Ally Unite
    meaning: A bonus on a hero, gained if your ally plays a hero of the same faction in the same turn.
  - term: Banner
    meaning: A card with two costs, one for each ally, that goes straight into play and helps both.
    also: [flag, standard]
