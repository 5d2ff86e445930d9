# The everyday English that 'referee ask' knows, whatever the game. A game's own words go in its glossary.

# Words that say nothing about a question's subject.
filler: >-
  a able about acceptable actually ah allow allowed also am an and any anybody anyhow anyone anyway apparently are
  argue arguing argument as ask assume at aunt basically be because been being believe bit boyfriend brother bunch but
  by can case certainly check claim claims clarification clarify confirm confused correct could cousin currently dad
  daughter debate definitely did disagree disagreement dispute do does doing dunno eh erm even ever explain fine for
  friend generally girlfriend gonna grandma grandpa guess had has have having he hello help her here hers hes hey hi
  him his hmm honestly husband i id idea if im in insist insists into is it its ive just kid kind kinda know legal
  like literally loads lol lots may maybe me might mine mom mum my myself nope normally obviously of officially oh ok
  okay on or our ours perhaps permit permitted please pls plz possible pretty question quick quite really reckon
  reckons ref referee remind right roommate rule rules ruling said say says scenario seem seems seriously settle shall
  she shes shiny should simply sister situation so some somehow someone something son sorry sort stuff suppose
  supposed sure surely technically tell than thank thanks that thats the their theirs them then theoretically there
  theres these they theyre thing think thinks this those though thought thx to tonight too true u um uncle understand
  unsure ur us usually v valid versus very vs wanna was we well were weve whether wife will with wonder wondering
  would ya yeah yep yes you your youre yours

# A card's name with only these words asks for the card itself.
about_cards: >-
  what whats how much many card cost price worth star point honour honor text effect ability reward give work mean read
  show stat type faction copy need take kill defeat beat buy strength power rune get from again exactly

# Words and phrases that players use for one another. The first stands for the rest.
same:
  - [one, "1", single, lone, solitary]
  - [two, "2"]
  - [three, "3"]
  - [four, "4"]
  - [five, "5"]
  - [six, "6"]
  - [seven, "7"]
  - [eight, "8"]
  - [nine, "9"]
  - [ten, "10"]
  - [twenty, "20"]
  - [thirty, "30"]
  - [centre, center, central, middle]
  - [honour, honor]
  - [colour, color, coloured, colored]
  - [grey, gray]
  - [not, cannot, cant, dont, doesnt, didnt, isnt, arent, wasnt, wont, havent, hasnt, never]
  - [what, whats, wat]
  - [who, whos, whom]
  - [must, have to, has to, had to, got to, gotta, forced, obliged, obligated, compulsory, mandatory, required]
  - [opponent, enemy, rival, foe, adversary, opposing, other player, opp]
  - [square, space, tile, spot, cell]
  - [roll, throw, threw, thrown, toss]
  - [dice, the die, a die, which die, what die]
  - [die, dead, death, perish, killed off, eliminated]
  - [win, won, winner, victor, victorious]
  - [lose, lost, loser, loss]
  - [tie, tied, tying, tiebreak, tiebreaker, stalemate, deadlock, dead heat]
  - [same, identical, equal]
  - [higher, highest, high, greater]
  - [lower, lowest, low]
  - [big, bigger, biggest, large, larger, largest, huge, giant, massive]
  - [limit, maximum, max, cap, ceiling]
  - [minimum, fewest, at least]
  - [start, begin, began, beginning, initial]
  - [first, who starts, who begins]
  - [setup, set up]
  - [end, finish, conclude]
  - [choose, chose, chosen, choice, pick, select]
  - [keep, kept, retain, hang on to, hold on to, hold onto]
  - [stay, remain, linger, persist, stick around, hang around, stay put]
  - [leftover, left over, unused, unspent, surplus, excess]
  - [carry over, roll over, rollover, carryover]
  - [empty, run out, runs out, ran out, running out, run dry, runs dry, ran dry, exhausted, depleted, used up]
  - [immediately, right away, straight away, instantly, on the spot]
  - [simultaneous, simultaneously, same time, concurrently]
  - [permanent, permanently, for good, for ever, forever]
  - [split, divide, break up, break apart, unstack, un stack, destack, detach, peel, disband, dismantle]
  - [combine, merge, join]
  - [backwards, backward, reverse, backtrack]
  - [forwards, forward, onward, onwards]
  - [jump, hop, leap, leapfrog, overtake]
  - [safe, protected, immune, invulnerable, sanctuary]
  - [refill, replenish, restock, top up, topped up, refresh]
  - [shuffle, reshuffle, re shuffle]
  - [reroll, re roll]
  - [respawn, re spawn, revive, resurrect, re enter, reenter, redeploy]
  - [extra, additional]
  - [multiple, several, more than one]
  - [cost, price]
  - [pay, paid, payment]
  - [spend, spent]
  - [buy, bought]
  - [fight, fought]
  - [beat, beaten, vanquish, conquer, overcome]
  - [kill, knock out, ko, bump off, take out, murder, whack]
  - [return, come back, comes back, came back]
  - [remove, get rid of, got rid of]
  - [place, put, drop]
  - [decide, determine]
  - [earlier, previous, prior, beforehand]
  - [later, afterwards, subsequently]
  - [whole, entire]
  - [every, all of]
  - [again, repeatedly, over and over]
  - [see, saw, seen, view]
  - [share, communal, joint]
  - [lend, loan, borrow, donate]
  - [swap, exchange]
  - [refuse, decline, opt out]
  - [count, tally]
  - [different, differently, mismatched]
  - [top, uppermost, topmost]
  - [point, pt, pts]
  - [slay, slain, slew]
  - [draw, drew, drawn]
  - [take, took, taken, grab]
  - [get, got, gotten, receive, gain, earn, collect]
  - [give, gave, given, grant]
  - [go, goes, went]
  - [make, made]
  - [effect, ability, perk]
  - [trigger, activate, proc, set off, kick in]
  - [reach, arrive]
  - [fail, miss, whiff, flub, botch, flunk, fluff, unsuccessful]
  - [try, attempt, retry]
  - [goal, objective, aim]
  - [route, path]
  - [clock, timer, stopwatch]
  - [minute, min, mins]
  - [worth, value]
  - [talk, strategise, strategize, discuss, chat, communicate, confer, speak]
  - [secret, hidden, hide, private]
  - [adjacent, next to, neighbouring, neighboring]
  - [takeback, take back, took back, taking back, take it back, undo, redo, do over, rewind]
  - [fall, fell, fallen]
  - [floor, off the table, under the table]
  - [forget, forgot, forgotten]
  - [accident, accidentally, by mistake]
  - [hold, held]
  - [player, person, people]
  - [deck, library]

# Questions that rules seldom answer. The more like one of these a question is, the sooner it gets no rule.
# A game ignores any of them whose words all appear in one of its rules or example questions.
uncovered:
  # Mishaps
  - What if the die falls off the table?
  - The dice landed cocked, do we roll again?
  - My die rolled onto the floor, does it count?
  - What if a die is leaning against the board?
  - Someone knocked the board and the pieces moved.
  - The cat jumped on the table and scattered everything.
  - I spilled my drink on the cards.
  - What if I drop my cards by accident?
  - I accidentally saw a card that I should not have.
  - We lost a piece, what can we use as a substitute?
  - A card is torn or marked, what do we do?
  - We noticed a mistake three turns later, do we rewind?
  - We have been playing it wrong, should we restart?
  - I forgot to take my points last turn, can I claim them late?
  - I miscounted, how do we fix it?
  - What is the penalty for a misdeal?
  - What happens if I drew too many cards by mistake?
  - I rolled the wrong die by accident, does it stand?
  - What if we forget whose turn it is?
  # Manners
  - Can I take back my move?
  - Can I undo a purchase if I change my mind?
  - Are takebacks allowed?
  - Can I take back a card that I played?
  - Can I have a do-over or redo my turn?
  - If I touch a piece must I move it?
  - What is the penalty for cheating?
  - What happens if someone is caught cheating?
  - Is there a penalty for an illegal move?
  - My opponent is stalling and playing too slowly.
  - Can I concede or resign?
  - What if a player has to leave early?
  - Someone quit halfway, what happens to their cards?
  - Can a new player join late?
  - Can spectators give hints?
  - Can I take notes?
  - Can I use my phone or a calculator?
  - Can we bet money on the game?
  - Can I bribe another player?
  - Can I make a deal with an opponent?
  - Am I allowed to lie or bluff?
  - Is trash talk allowed?
  - Can my opponent cut my deck?
  - Do I have to use a dice cup or dice tower?
  - Can I use my own dice or a dice app?
  - Can someone else roll for me?
  - Where should we sit?
  - Who has to pack the game away?
  - Who has the final word in a disagreement?
  - Can we save the game and continue tomorrow?
  - Do we shake hands afterwards?
  - Which shuffling technique is required, riffle or overhand?
  # Advice
  - What is the best strategy?
  - Any tips for a beginner?
  - What is the best card in the game?
  - Which is the strongest faction?
  - Which guild is the best?
  - What is a good opening?
  - What is the optimal or ideal way to play?
  - Is it a good idea, or is it a waste?
  - Should I focus on one thing or the other?
  - Is it smarter to rush or to build up?
  - Which is better to buy early?
  - What would you recommend?
  - Is this card overpowered or broken?
  - Is the game balanced?
  - Does the first player have an unfair advantage?
  - Is it mostly luck or skill?
  - What is a good average score?
  - What is the world record score?
  - Why do I keep losing?
  - Which are the best partners to combo?
  - How do I get better at this?
  # Variants and events
  - Is there a mulligan?
  - Can I mulligan a bad hand?
  - Is there a handicap for new or younger players?
  - Is there an easier variant for children?
  - Is there a hard mode?
  - Is there a campaign or legacy mode?
  - Is there a cooperative mode?
  - Is there a draft variant?
  - Is there a catch up mechanism?
  - What are the tournament rules?
  - Is it best of three?
  - Is there a league or ranking system?
  - Which cards are illegal in tournaments?
  - Can I design my own custom cards?
  - Can I use promo cards?
  - What does the winner get as a prize?
  # Things from other games
  - How many hit points or lives do I have?
  - Can I heal?
  - How much health does it have?
  - Can I level up or upgrade?
  - Do I gain experience?
  - Can I equip weapons, armour or items?
  - Are there traps or treasure chests?
  - Are there power ups?
  - Can I cast a spell?
  - Can I teleport?
  - Are there ladders or snakes?
  - Are there event cards?
  - Is there a critical hit?
  - Can I steal from another player?
  - Can I sell something back for a refund?
  - Can I reserve a card for later?
  - Is there an auction or bidding?
  - How do quests work?
  - How do day and night work?
  - What is insight?
  - How do dreamscape cards work?
  - What do energy shards do?
  - How does transform work?
  - What are soul gems?
  - How do temples and keystones work?
  - What does the fate keyword do?
  - How does rally work?
  - What is a trophy monster?
  - How do I castle?
  - How does en passant work?
  - Does a flush beat a straight?
  - Do I collect 200 for passing go?
  - How does the robber work?
  - Is that word valid in Scrabble?
  - What is the offside rule?
  - What are trumps?
  - Can I build a hotel?
  # The product
  - Who designed this game?
  - Who is the publisher?
  - Who drew the artwork?
  - Who is the artist or illustrator?
  - Who made, created or invented it?
  - Are there foil, rare or deluxe editions?
  - What does it cost in euros on Amazon or Kickstarter?
  - Is it on Steam, Android or iPhone?
  - What year was it released?
  - Where can I buy a copy?
  - How much does the game cost in dollars or pounds?
  - Is there an app or an online version?
  - Is there a video tutorial?
  - Is there a sequel or another expansion coming?
  - Which expansion should I get next?
  - What size sleeves fit the cards?
  - Should I sleeve or laminate the cards?
  - What paper should I print on?
  - How do I order replacement parts?
  - How do I store everything in the box?
  - Is it available in French, German or Spanish?
  - What are the pieces made of?
  - How big a table do we need?
  - Can I paint the miniatures?
  - How do you pronounce the name?
  - Who is that character in the lore?
  - What does the flavour text refer to?
  - Is there a novel or a film?
  - Has it won any awards?
  - Is this game fun?
  # Anything else
  - What is the weather like today?
  - What time is it?
  - What is for dinner?
  - Shall we order pizza?
  - Who pays for the snacks?
  - Does anyone want tea, coffee or a beer?
  - Can I eat or drink while playing?
  - Where is the toilet or bathroom?
  - What is the wifi password?
  - What music should we put on?
  - Tell me a joke.
  - What is your name?
  - How are you?
  - What is the capital of France?
  - Who won the football last night?
  - When is the last train or bus home?
  - How do I cook rice?
  - How do I fix my computer?
  - What should we play next?
  - How old are you?
  - What is the meaning of life?
  - Where did I park the car?
  - What day is it?
