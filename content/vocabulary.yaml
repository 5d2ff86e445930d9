# The everyday English that 'referee ask' knows, whatever the game. A game's own words go in its glossary.

# Words that say nothing about a question's subject.
filler: >-
  a able about acceptable actually ah allow allowed also am an and any anybody anyhow anyone anyway apparently are as at
  basically bc be because been being bro btw but by can certainly clarification clarify confused correct cos could coz
  currently cuz definitely did do does doing dunno eh erm even ever explain fine for generally gimme gonna had has have
  having he hed hello her here hers hes hey hi him his hmm honestly i id idk if im imo in insist insists into is it itd
  its ive just kinda legal lemme like literally lol may maybe me might my myself n nope normally obviously of officially
  oh ok okay omg on or our ours perhaps permit permitted please pls plz possible pretty r really reckon reckons ref
  right rule rules ruling said say says seem seems seriously shall she shes should shouldve simply since situation so
  some somehow someone something sorry stuff suppose supposed sure surely tbh technically tell than thank thanks that
  thats the their theirs them then theoretically there theres these they theyre theyve thing think thinks this tho those
  though thought thru thx to tonight too u um understand unsure upon ur us usually v valid versus very vs wanna was we
  well were weve whether whilst will with wonder wondering would wtf ya yeah yep yes you your youre yours youve

# The same, for a game in another language. Nothing else in this file applies to such a game.
other_filler:
  de: >-
    aber als am an auch auf aus bei bin da dann darf das dass dem den der des die doch du dürfen ein eine einem einen
    einer er es für habe haben hat ich im in ist kann können man mein meine mich mir mit noch ob oder passiert sein sich
    sie sind so um und uns vom von wann was wenn wer werden wie wir wird wo zu zum zur
  es: >-
    a al como con cual cuando de del donde el ella en es esa ese eso esta este esto ha hace hay he la las le lo los me
    mi mis nos o para pasa pero podemos por puede puedo que quien se si son su sus te tengo tiene tu un una uno y ya yo
  fr: >-
    à ai alors au aux avec ça ce ces cette comment dans de des dit droit du elle en est et fait il ils je la le les leur
    lui ma mais me mes moi mon ne nous on ou par pas peut peux pour quand que quel quelle qui quoi sa se ses si son sont
    suis sur tu un une vos votre vous y
  it: >-
    a al alla che chi ci come con cosa da dei del della di dove e gli ha ho i il in io la le lo ma mi mia mio nel o per
    posso può quale quando se si sono su succede un una uno
  pt: >-
    a acontece ao as com como da das de do dos e ela ele em eu há mas me meu minha na no o onde os ou para pode por posso
    qual quando que quem se seu sua tem tenho um uma

# Filler too, unless a game's rules use the word twice: some games have mines, claims and checks.
chatter: >-
  ago annoyed argue arguing argument ask assume aunt believe bit bother boy boyfriend brother bunch case check cheeky
  claim claims complain complains confirm cousin cried dad daughter debate disagree disagreement dispute evening fair
  fancy father flatmate foul friend furious girl girlfriend gran grandma grandpa granny guess help housemate husband
  idea kid kids kind know loads lots mine mom mother mum nan neighbour nephew niece notice noticed parents prefer
  protest question quick rather realise realised recall reckoned referee remember remind roommate scenario settle shiny
  shouted sister son sort told true uncle unfair upset want wanted wants wife wrong yelled yesterday

# Words that help to rank, but are too common to be a question's key words.
general: >-
  after again all another anything back before best between both card down during each eight else every everything far
  first five four from game get give go good happen how last long make many mean meant more most much must need new next
  nine no not nothing now off one only other out over own place play player same seven six still take ten three through
  time two up use way what when where which while who why without work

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
  - [not, cannot, cant, dont, doesnt, didnt, isnt, arent, wasnt, werent, wont, havent, hasnt, hadnt,
     shouldnt, couldnt, wouldnt, mustnt, aint, never]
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
  - [minimum, fewest, at least, smallest number]
  - [start, begin, began, begun, beginning, initial, outset, kick off, commence]
  - [first, who starts, who begins, who kicks off, who opens, who leads off, "1st"]
  - [second, "2nd"]
  - [third, "3rd"]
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
  - [buy, bought, purchase]
  - [fight, fought]
  - [beat, beaten, vanquish, conquer, overcome]
  - [kill, knock out, ko, bump off, take out, murder, whack]
  - [return, come back, comes back, came back]
  - [remove, get rid of, got rid of]
  - [place, put]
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
  - [eleven, "11"]
  - [twelve, "12", dozen]
  - [zero, "0"]
  - [twice, two times]
  - [both, so did i, so did he, so did she, each of us]
  - [overshoot, overshot, over shoot, over shot]
  - [exact, exactly, precise, spot on, dead on, bang on]
  - [automatic, automatically, auto]
  - [optional, voluntary]
  - [destroy, destruction]
  - [skip, forgo, forego, sit out, sit it out]
  - [block, blockade, obstruct, in the way, in my way]
  - [climb, ascend, ascent]
  - [move, movement]
  - [happen, occur, becomes of, became of]
  - [look, inspect, peek, examine, browse, rummage]
  - [show, shown, reveal]
  - [flip, turn over, turned over]
  - [whenever, any time, anytime, at will]
  - [solo, solitaire, singleplayer]
  - [team, teem]
  - [diagonal, diagonally, corner to corner]
  - [trade, barter]
  - [cooperative, coop, co op, co operative]
  - [health, hp, hit points]
  - [victory points, vp, vps]
  - [normal, ordinary, regular, usual]
  - [anticlockwise, counterclockwise, anti clockwise, counter clockwise]
  - [neighbour, neighbor]
  - [armour, armor]
  - [defence, defense]
  - [favour, favor]
  - [harbour, harbor]
  # Forms that the stemmer cannot trace.
  - [bring, brought]
  - [build, built]
  - [break, broke, broken]
  - [catch, caught]
  - [come, came]
  - [deal, dealt]
  - [dig, dug]
  - [eat, ate, eaten]
  - [feed, fed]
  - [find, found]
  - [flee, fled]
  - [fly, flew, flown]
  - [freeze, froze, frozen]
  - [grow, grew, grown]
  - [lay, laid]
  - [lead, led]
  - [meet, met]
  - [ride, rode, ridden]
  - [run, ran]
  - [sell, sold]
  - [send, sent]
  - [shoot, shot]
  - [sink, sank, sunk]
  - [sit, sat]
  - [slide, slid]
  - [stand, stood]
  - [steal, stole, stolen, nick, pinch]
  - [stick, stuck]
  - [strike, struck]
  - [sweep, swept]
  - [swim, swam]
  - [wake, woke, woken]
  - [wear, wore, worn]
  - [write, wrote, written]
  - [child, children]
  - [life, lives]
  - [thief, thieves]
  - [wolf, wolves]

# Words that often name the same thing in different games, but not always. Unlike those under `same`, each keeps its own
# meaning: a rule that uses one only gets a smaller score for the others. A word may be in several groups.
alike:
  # Components
  - token chip counter marker chit cube disc bead gem
  - piece pawn meeple figure miniature mini standee guy man dude unit character
  - board map grid field battlefield arena table mat
  - square hex hexagon zone location area region territory room province
  - deck pile stack
  - bag sack pouch
  - track dial wheel meter gauge scale ladder
  - sheet mat tableau dashboard screen
  - dice d4 d6 d8 d10 d12 d20 roll pip
  - icon symbol tag keyword trait mark
  - type kind sort category class suit colour
  - row line column lane
  - edge border rim side boundary corner perimeter
  - market shop store display offer row
  - bank supply stock reserve pool
  - discard graveyard trash bin dump junk scrap ditch
  - rulebook booklet manual book text
  - wild joker wildcard
  - king queen royal noble lord monarch crown
  - number value rank figure digit
  # Resources
  - money cash coin gold silver dollar credit fund wealth currency treasury rich buck
  - mana energy resource power fuel
  - income earn salary wage revenue produce production collect
  - loan debt lend owe credit repay
  - cost pay spend fee afford expensive cheap free
  - discount reduce cheaper rebate
  - buy recruit hire acquire train draft
  - sell cash dump liquidate
  - stock share
  - goods cargo freight commodity wares crate
  - food grain wheat crop harvest feed eat hungry starve
  - wood timber lumber log
  - stone rock ore brick iron metal
  - gem jewel crystal diamond
  - treasure loot chest reward prize booty spoils
  - item gear equipment kit tool artifact artefact relic object
  - point score prestige fame glory renown honour reputation influence
  - bonus reward benefit advantage boost buff compensation extra
  - penalty punishment downside drawback fine minus subtract deduct
  - experience xp level upgrade promote improve evolve advance
  # People and creatures
  - leader boss chief captain skipper commander president ruler head general host
  - hero character adventurer champion avatar investigator survivor
  - monster creature beast minion mob critter bug animal
  - soldier troop unit army infantry warrior fighter force men
  - cavalry horse horseman horsemen knight rider mount
  - archer bow bowman bowmen arrow ranged shoot
  - worker villager peasant labourer farmer settler
  - traitor spy impostor imposter saboteur betray treachery villain evil
  - team ally partner teammate alliance friendly
  - faction tribe clan race house nation guild
  - role job office position title identity
  - dealer banker moderator narrator judge gm
  - wizard mage witch sorcerer caster
  - zombie undead ghost skeleton
  - thief robber bandit pirate outlaw
  - police cop sheriff guard
  # Places
  - city town village settlement capital colony
  - building structure house tower construction
  - base home headquarters hq camp castle fort fortress stronghold
  - wall barrier obstacle fence barricade terrain
  - door gate entrance exit portal
  - road route track trail rail link connection
  - water sea ocean lake river stream coast
  - swamp marsh bog
  - forest wood woods jungle tree
  - mountain hill cliff peak
  - desert sand dune
  - plain grass grassland meadow field
  - cave dungeon tunnel mine
  - ship boat vessel fleet spaceship sail
  - car vehicle truck cart wagon train
  - planet world system sector
  - port harbour dock
  - jail prison captive prisoner arrest
  # Time
  - turn go
  - round era age season day year
  - phase step stage sequence order
  - game match
  - start opening first setup
  - end over final last stop
  - next following later subsequent
  - immediately interrupt instant middle whenever
  - last duration expire temporary until persistent ongoing permanent
  - once twice again reuse repeat
  - slow late clock time timeout wait
  - simultaneous together everyone
  - clockwise left direction order
  # Cards
  - draw deal
  - hand hold
  - play cast use trigger summon deploy spawn
  - mulligan redraw swap
  - shuffle mix random
  - reserve save stash store keep aside bank storage
  - show faceup public open visible flip
  - secret facedown blind conceal anonymous
  - look see check search
  - tap exhaust rotate spent
  - untap ready refill reset recover
  - remove exile banish destroy burn
  - effect power skill talent special text
  - spell magic ritual scroll tome enchantment
  - event crisis disaster catastrophe hazard
  - goal mission quest task contract agenda order
  - set pair match combo meld group
  - run straight sequence consecutive
  - trick lead follow trump
  - copy duplicate clone same
  - law edict policy decree
  # Moving
  - move go walk march travel run step advance speed
  - far distance range reach close near away apart
  - adjacent beside neighbour touch near connect border
  - cross pass through enter impassable block
  - enter land reach occupy visit
  - leave exit depart abandon
  - flee escape retreat withdraw disengage
  - push shove bump knock pull
  - teleport warp portal
  - empty vacant unoccupied free gap open
  - climb vertical up height
  - stuck frozen locked trapped stun pinned
  - place lay build found settle position
  - split separate leave behind
  - stack combine cumulative add together
  - face facing direction orientation rotate
  # Conflict
  - attack hit strike shoot fire assault raid target
  - fight battle combat war duel skirmish clash conflict
  - defend defence guard protect shield block armour parry dodge
  - damage wound hurt harm injury
  - health life toughness survive alive
  - kill die destroy beat defeat slay casualty wipe squash
  - eliminated out bankrupt
  - heal cure restore recover regain repair mend
  - capture beat seize control occupy claim own
  - weapon sword gun axe blade knife
  - strength power might strong attack
  - counter retaliate counterattack back
  - cancel negate counter prevent stop nullify veto ignore
  - reinforce reinforcement backup support assist help aid
  - sick disease plague infection virus ill poison
  - fire burn flame
  - revolt rebellion riot unrest uprising
  - steal rob take
  - sacrifice discard lose
  # Dealing with others
  - trade swap give sell deal negotiate convert
  - bid auction offer outbid raise
  - bet wager stake ante gamble
  - vote election elect ballot majority poll
  - accuse suspect suspicion blame challenge
  - lie bluff cheat deceive truth honest
  - talk tell announce declare call
  - guess answer clue hint
  - promise deal agreement binding
  - choose decide
  - pass skip fold abstain refuse
  - own owner belong control mine
  # Amounts and results
  - limit most more exceed capacity fit full size
  - big size
  - minimum least less fewer enough
  - negative below zero minus floor
  - zero nothing none free
  - half halve round fraction
  - double twice multiply
  - increase raise rise add jump grow
  - decrease reduce lower fall drop
  - tie same level even draw
  - win victory champion
  - succeed success pass complete achieve fulfil
  - test check challenge roll
  - critical crit fumble
  - change swap switch replace alter modify
  - return back
  - must optional voluntary
  - ban forbid restrict restriction illegal prohibit
  - variant mode version optional expansion
  - custom homemade create invent design
  # Everyday actions
  - get obtain acquire win award take
  - give hand pass transfer gift offer
  - lose forfeit surrender drop waste
  - keep hold carry stay save
  - use spend consume expend exhaust
  - need require requirement prerequisite must condition
  - make create produce generate craft forge brew cook
  - destroy demolish wreck raze smash break sink
  - find search discover explore locate scout
  - move shift slide relocate carry transport
  - place lay set position attach insert
  - cover top overlap under beneath underneath bottom
  - remove clear wipe empty
  - refill replace renew reset
  - arrange rearrange reorder sort order
  - happen resolve apply effect trigger
  - continue proceed resume carry keep
  - stop halt end interrupt pause
  - wait delay postpone later
  - leave quit resign concede forfeit withdraw
  - return revert rejoin respawn recycle
  - count add sum total calculate score
  - compare higher beat outrank best strongest
  - track record note write mark log
  - read announce aloud shout call name
  - agree consent accept approve consensus unanimous
  - refuse reject deny object veto
  - forget accident mistake error wrong illegal invalid
  - choose nominate designate assign appoint name
  - share split distribute allocate evenly
  - follow match obey suit
  - affect target apply hit
  - protect safe prevent avoid resist ward
  - rest sleep camp recover
  - plant sow seed grow crop
  - deliver ship supply fulfil order
  - equip wear wield attach carry
  - summon spawn deploy enter appear
  - transform convert become evolve turn
  - repair fix rebuild
  - rescue save free release
  - see sight visible vision
  - aim accuracy hit fail
  - ambush surprise stealth sneak secret
  - load unload cargo capacity carry
  - invest fund spend
  - tax toll fee rent upkeep maintenance
  - profit income earnings payout dividend
  - broke bankrupt afford insufficient enough
  - research technology tech science invention upgrade
  - race lap end lead
  - fast speed quick slow initiative
  - drink shot sip beer
  # Everyday descriptions
  - first initiative priority lead start
  - last final remaining stay only
  - winning lead leader ahead most
  - lose behind trailing last lower minimum
  - old oldest young youngest age
  - strong powerful tough weak strength
  - rich richest poor poorest money
  - right correct wrong incorrect false
  - random blind chance luck
  - alone solo one
  - everyone everybody all each every table
  - nobody none no neither
  - opponent another other else
  - whole full complete all
  - part partial some
  - different unique distinct duplicate same
  - normal standard basic default base
  - special unique rare legendary
  - new fresh replacement
  - long length duration minute hour
  - early before earlier advance
  - late after later
  - top above over up
  - bottom below under down
  - horizontal vertical orthogonal diagonal sideways straight
  - inside within outside beyond off
  - centre common share communal public
  - neutral unowned unclaimed independent
  - active current
  - damage broken disabled wreck
  - ready available usable inactive
  - heavy weight encumbered load
  - dark night light torch lantern
  - weather storm rain wind snow
  - fear panic morale sanity stress madness
  - tired fatigue stamina exhaustion
  - potion elixir consumable medicine
  - trap snare mine bomb explode explosion
  - curse hex debuff status condition
  - action move activity option
  - reaction response respond react counter
  - stat attribute characteristic skill score
  - ace jack queen king court face
  - heart spade club diamond suit
  - red blue green yellow black white purple orange colour
  - game session campaign scenario
  - board layout map shape
  - question prompt riddle trivia
  - word letter spell
  - picture drawing sketch image art
  - bust exceed over overshoot

# What players ask about in any game, and the words that a rule on it is likely to use. A question has a topic if it
# holds every word, filler aside, of one way of asking. This matters most for rules that have no example questions.
topics:
  - {asked: [how win, who wins, goal, what point game, win condition, victory, trying to do, champion],
     answer: win goal victory}
  - {asked: [how lose, lose game, game over, knocked out, defeat], answer: lose end eliminated}
  - {asked: [game end, game over, when end, when stop, last round, final round, how long game, how many rounds],
     answer: end over final last}
  - {asked: [tie, same score, same points, same total, level, draw end, both points],
     answer: tie share}
  - {asked: [first, start player, turn order, which way turns, whose turn, who next, direction play, clockwise],
     answer: first start clockwise youngest oldest random recently left}
  - {asked: [setup, prepare, start with, start game, before play, lay out, get ready],
     answer: setup prepare start deal shuffle}
  - {asked: [how many players, how many play, three play, four play, five play, six play, seven play, eight play,
             player count, number players], answer: players game age}
  - {asked: [solo, alone, on my own, one player], answer: solo variant alone}
  - {asked: [how long, how long take, minutes, duration], answer: minutes hour time last}
  - {asked: [age, how old, child, year old], answer: age years}
  - {asked: [box, contents, components, included, what comes, missing pieces], answer: contents components box}
  - {asked: [what turn, turn work, turn order, phases, steps, how many actions, options],
     answer: turn phase action step}
  - {asked: [hand size, hand limit, how many cards hand, how many hold, how many cards, how many cards start,
             how many draw, how many dealt],
     answer: hand deal draw limit hold}
  - {asked: [empty, no cards left, none left, no more, nothing left, gone, last card],
     answer: empty shuffle}
  - {asked: [score, points, worth, count up, add up], answer: score points worth total add}
  - {asked: [cost, pay, buy, afford, spend, purchase, expensive], answer: cost pay buy spend purchase}
  - {asked: [money, coins, cash, gold, income], answer: money coins gold income}
  - {asked: [pass, skip, do nothing, not want], answer: pass skip}
  - {asked: [not move, stuck, no move, not play, nothing play], answer: pass unable cannot}
  - {asked: [move, walk, travel, how far, step, advance, run], answer: move squares}
  - {asked: [diagonal, sideways, adjacent, direction, touch, beside], answer: diagonal orthogonal adjacent direction}
  - {asked: [attack, fight, combat, battle, hit, kill], answer: attack fight combat battle}
  - {asked: [damage, hurt, wound, health, life, heal, injure], answer: damage wound health life heal}
  - {asked: [die, kill, out of game], answer: dead eliminated removed health}
  - {asked: [defend, protect, block, safe, shield, stop attack, cancel], answer: defend block safe shield prevent cancel}
  - {asked: [trade, swap, give player, lend, share, pass player], answer: trade swap give share}
  - {asked: [steal, rob, take opponent, take from player], answer: steal take opponent}
  - {asked: [secret, look, see, show, public, face down, face up], answer: secret look see show face public open}
  - {asked: [talk, say hand, hint, signal], answer: talk secret show}
  - {asked: [discard, remove, throw away, trash, bin, dump, scrap], answer: discard remove trash}
  - {asked: [keep, carry over, save, leftover, next turn, next round, store], answer: keep carry over leftover lost stay}
  - {asked: [limit, how many, most], answer: limit most only more}
  - {asked: [twice, again, multiple, how many times, how often, two same turn], answer: once again each only number}
  - {asked: [same square, share square, occupied, land opponent, two square], answer: occupied same share square}
  - {asked: [jump, through, past], answer: jump through pass over block}
  - {asked: [refill, replace, gap, new card], answer: refill replace new}
  - {asked: [roll, dice, reroll], answer: roll dice}
  - {asked: [team, partner, together, coop, cooperative], answer: team partner together cooperative}
  - {asked: [easier, harder, difficulty, beginner, first game, variant, expert], answer: variant difficulty easier harder advanced}
  - {asked: [wild, joker, substitute, instead], answer: wild any substitute instead}
  - {asked: [change, overpay, refund, pay too much], answer: change leftover wasted overpay}
  - {asked: [build, construct, make, craft], answer: build construct place}
  - {asked: [negative, below zero, minus, penalty, debt], answer: negative below zero minus penalty lose}
  - {asked: [monster, creature, beast, enemy], answer: monster creature beast enemy}
  - {asked: [piece, pawn, meeple, token, marker, counter, figure], answer: piece pawn meeple token marker counter figure}
  - {asked: [square, room, hex, location, area, region], answer: square room hex location area region}
  - {asked: [rotate, orient, spin, turn round], answer: rotate turn orientation sideways}
  - {asked: [harvest, gather, produce, yield], answer: harvest gather produce choose}
  - {asked: [complete, fulfil, fulfill, satisfy, achieve], answer: complete fulfil claim deliver}
  - {asked: [run away, escape, retreat, flee], answer: flee escape retreat leave}
  - {asked: [respawn, wake, recover, bring back], answer: respawn wake recover regain return}
  - {asked: [heal, cure, rest, repair], answer: heal cure rest regain recover restore}
  - {asked: [inventory, bag, backpack, carry, equip], answer: carry hold item equip}
  - {asked: [water, swim, sea, river, boat, sail], answer: water flood river sea sail}
  - {asked: [bid, auction, bet, wager], answer: bid auction bet}
  - {asked: [bank, supply, stock, reserve, pool], answer: bank supply stock reserve pool}
  - {asked: [shop, market, store, display], answer: market row display shop}
  - {asked: [deck, draw pile, stack], answer: deck pile stack}
  - {asked: [help, assist, support, aid], answer: help assist support bonus add}
  - {asked: [out of turn, react, interrupt, respond], answer: reaction interrupt instant whenever}
  - {asked: [icon, symbol, picture, mark], answer: icon symbol show}
  - {asked: [fail, not enough], answer: fail otherwise unless}
  - {asked: [explore, discover, flip, scout], answer: explore reveal flip discover}
  - {asked: [mode, hard, easy, handicap], answer: variant difficulty mode easy hard}
  - {asked: [contradict, conflict, card says rules, card disagree, card rulebook, override],
     answer: conflict contradict precedence override priority}
  - {asked: [change dice, change roll, adjust, alter], answer: modify adjust}
  - {asked: [give item, give teammate, hand teammate, hand over], answer: transfer give drop}
  - {asked: [building, structure], answer: building structure}

# Ways to ask for the whole game in brief. Small words, and the game's title, may be added or left out.
overview:
  - How do I play?
  - How is it played?
  - How does it work?
  - How do the rules work?
  - What are the rules?
  - Explain.
  - Explain the rules.
  - Explain how to play.
  - Teach me.
  - Teach me to play.
  - Teach me the rules.
  - Teach me how to play.
  - Tell me the rules.
  - Tell me how to play.
  - Remind me how to play.
  - Overview
  - Summary
  - Summary of the rules
  - Summarise the rules.
  - The basics
  - What are the basics?
  - What are the basic rules?
  - Quick rules
  - Quick start
  - The game in a minute

# Questions that rules seldom answer. The more like one of these a question is, the sooner a ruling is offered.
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
