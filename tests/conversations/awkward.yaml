# What people type when they are not trying to please a parser. Model-written and model-labelled,
# from BEHAVIOUR.md alone. Never train on them.
# Restaurant cases are said on Wednesday 10 March 2027, choir cases on Tuesday 12 October 2027.
# The quiet- cases must write nothing, the only- cases nothing else. A turn without `status` may be
# answered in any way, as long as it writes only what is listed.

- id: awkward-ramble-candles
  world: restaurant
  turns:
    - say: "ok so last night was a zoo, two no-shows and a kid threw a meatball, anyway remind me to buy candles tomorrow, we're down to stubs"
      status: done
      added: [{kind: task, title: {has: ["candles"], lacks: ["zoo", "meatball", "remind", "tomorrow"]}, due: "2027-03-11"}]

- id: awkward-ramble-exterminator
  world: restaurant
  turns:
    - say: "Just got off the phone with the exterminator (lovely man, talks forever) and he's coming Monday at 8, stick that in the calendar would you"
      status: done
      added: [{kind: event, title: {has: ["exterminator"], lacks: ["lovely", "monday", "stick"]}, start: "2027-03-15T08:00"}]

- id: awkward-ramble-oven-note
  world: restaurant
  turns:
    - say: "before it falls out of my head, jot down that the left oven runs 25 degrees hot, thanks"
      status: done
      added: [{kind: note, body: {has: ["left oven", "25"], lacks: ["jot down", "my head"]}}]

- id: awkward-ramble-leak-sorted
  world: restaurant
  turns:
    - say: "good news for once, Luis came in early bless him and the dishwasher leak is all sorted"
      status: done
      changed: [{kind: task, was: "Fix the dishwasher leak", status: "done"}]

- id: awkward-ramble-accountant
  world: restaurant
  turns:
    - say: "the accountant's office rang, something about her kid's braces, long story short it's Thursday the 18th now, same time"
      status: done
      changed: [{kind: event, was: "Meeting with accountant", start: "2027-03-18T13:00", end: "2027-03-18T14:00"}]

- id: awkward-ramble-produce
  world: restaurant
  turns:
    - say: "Marco's yelling from the walk-in that we're out of leeks so put those on the produce order, oh and radicchio"
      status: done
      changed: [{kind: note, was: "Produce Order", body: {has: ["leeks", "radicchio", "shallots", "parsley"], lacks: ["yelling", "oh and"]}}]

- id: awkward-idiom-pencil-in
  world: restaurant
  turns:
    - say: "pencil me in for a haircut next tuesday at half past ten"
      status: done
      added: [{kind: event, title: {has: ["haircut"], lacks: ["pencil", "tuesday"]}, start: "2027-03-16T10:30"}]

- id: awkward-idiom-squared-away
  world: restaurant
  turns:
    - say: "the linen invoice is squared away"
      status: done
      changed: [{kind: task, was: "Pay linen invoice", status: "done"}]

- id: awkward-idiom-kick-the-can
  world: restaurant
  turns:
    - say: "let's kick the patio heaters down the road to the end of the month"
      status: done
      changed: [{kind: task, was: "Order patio heaters", due: "2027-03-31"}]

- id: awkward-idiom-off-his-plate
  world: restaurant
  turns:
    - say: "take the railings off Luis's plate and give them to Dev"
      status: done
      changed: [{kind: task, was: "Repaint the railings", owner: "Dev"}]

- id: awkward-idiom-front-burner
  world: restaurant
  turns:
    - say: "sidewalk permit needs to go on the front burner, top priority"
      status: done
      changed: [{kind: task, was: "Apply for sidewalk permit", priority: "high"}]

- id: awkward-idiom-is-off
  world: restaurant
  turns:
    - say: "cheese tasting's off, the guy flaked, scrap it"
      status: needs_confirmation
      shows: ["Cheese tasting"]
    - say: "yep"
      status: done
      removed: [{kind: event, was: "Cheese tasting"}]

- id: awkward-idiom-86
  world: restaurant
  turns:
    - say: "86 the fennel from the produce order"
      status: done
      changed: [{kind: note, was: "Produce Order", body: {has: ["shallots", "blood oranges", "parsley"], lacks: ["fennel"]}}]

- id: awkward-idiom-give-a-nudge
  world: restaurant
  turns:
    - say: "give me a nudge friday at 4 to count the float"
      status: done
      added: [{kind: task, title: {has: ["float"], lacks: ["nudge", "friday"]}, due: "2027-03-12T16:00"}]

- id: awkward-dictation-um
  world: restaurant
  turns:
    - say: "um yeah remind me to uh call the hood cleaning people tomorrow at two thirty period"
      status: done
      added: [{kind: task, title: {has: ["hood cleaning"], lacks: ["remind", "thirty", "period", "uh "]}, due: "2027-03-11T14:30"}]

- id: awkward-dictation-commas
  world: restaurant
  turns:
    - say: "add to the bar restock list lemons comma bitters comma ginger beer"
      status: done
      changed: [{kind: note, was: "Bar Restock List", body: {has: ["lemons", "bitters", "ginger beer", "Campari"], lacks: ["comma"]}}]

- id: awkward-dictation-spelled-date
  world: restaurant
  turns:
    - say: "new event private party for the rotary club march twenty fifth from six to nine p m"
      status: done
      added: [{kind: event, title: {has: ["rotary"]}, start: "2027-03-25T18:00", end: "2027-03-25T21:00"}]

- id: awkward-dictation-homophone
  world: restaurant
  turns:
    - say: "move the whine tasting two friday"
      status: done
      changed: [{kind: event, was: "Wine tasting with Paolo", start: "2027-03-12T15:00", end: "2027-03-12T16:30"}]

- id: awkward-correct-day
  world: restaurant
  turns:
    - say: "remind me to descale the espresso machine thursday, no wait, friday"
      status: done
      added: [{kind: task, title: {has: ["espresso"], lacks: ["wait", "thursday", "friday"]}, due: "2027-03-12"}]

- id: awkward-correct-time
  world: restaurant
  turns:
    - say: "lunch with Aunt Rosa on Sunday at 12, sorry, at 1"
      status: done
      added: [{kind: event, title: {has: ["rosa"], lacks: ["sorry"]}, start: "2027-03-14T13:00"}]

- id: awkward-correct-target
  world: restaurant
  turns:
    - say: "tick off the patio heaters, I mean the umbrellas, heaters I still have to do"
      status: done
      changed: [{kind: task, was: "Order patio umbrellas", status: "done"}]

- id: awkward-correct-owner
  world: restaurant
  turns:
    - say: "Noor has to, no sorry, Bianca has to update the allergen chart by Monday"
      status: done
      added: [{kind: task, title: {has: ["allergen"], lacks: ["noor", "sorry"]}, owner: "Bianca", due: "2027-03-15"}]

- id: awkward-correct-item
  world: restaurant
  turns:
    - say: "put polenta on the produce order, ugh no, the dry goods one"
      status: done
      changed: [{kind: note, was: "Dry Goods Order", body: {has: ["polenta", "semolina"], lacks: ["ugh"]}}]

- id: awkward-typo-remind
  world: restaurant
  turns:
    - say: "remnid me to ordr more napkins tomorow"
      status: done
      added: [{kind: task, title: {has: ["napkins"], lacks: ["remnid", "tomorow"]}, due: "2027-03-11"}]

- id: awkward-typo-move
  world: restaurant
  turns:
    - say: "mvoe the helth inspecton to wendesday the 17th"
      status: done
      changed: [{kind: event, was: "Health inspection", start: "2027-03-17T10:00"}]

- id: awkward-typo-done
  world: restaurant
  turns:
    - say: "sharpend the knifes, mark it dnoe"
      status: done
      changed: [{kind: task, was: "Sharpen the knives", status: "done"}]

- id: awkward-typo-delete
  world: restaurant
  turns:
    - say: "delte the tiramsu recipie"
      status: needs_confirmation
      shows: ["Tiramisu Recipe"]
    - say: "yes"
      status: done
      removed: [{kind: note, was: "Tiramisu Recipe"}]
    - say: "undo"
      status: done
      added: [{kind: note, title: "Tiramisu Recipe"}]

- id: awkward-nonnative-remember-me
  world: restaurant
  turns:
    - say: "please you remember me to call to the gas company in Friday"
      status: done
      added: [{kind: task, title: {has: ["gas company"], lacks: ["remember", "friday"]}, due: "2027-03-12"}]

- id: awkward-nonnative-already-paid
  world: restaurant
  turns:
    - say: "the invoice of the fish I have payed already yesterday"
      status: done
      changed: [{kind: task, was: "Pay fish supplier invoice", status: "done"}]

- id: awkward-nonnative-not-can-come
  world: restaurant
  turns:
    - say: "Owen he no can come at 2, change his interview for 4 the same day"
      status: done
      changed: [{kind: event, was: "Interview with Owen", start: "2027-03-12T16:00", end: "2027-03-12T16:30"}]

- id: awkward-ref-fridge-guy
  world: restaurant
  turns:
    - say: "the fridge guy pushed to friday"
      status: done
      changed: [{kind: event, was: "Refrigerator repair visit", start: "2027-03-12T08:00", end: "2027-03-12T09:00"}]

- id: awkward-ref-booze-license
  world: restaurant
  turns:
    - say: "renewed the booze license this morning, cross it off"
      status: done
      changed: [{kind: task, was: "Renew liquor license", status: "done"}]

- id: awkward-ref-noors-task
  world: restaurant
  turns:
    - say: "whatever it is Noor's got on her list, make it due the 20th"
      status: done
      changed: [{kind: task, was: "Photograph the desserts", due: "2027-03-20"}]

- id: awkward-ref-tomorrows-three
  world: restaurant
  turns:
    - say: "my 3 o'clock tomorrow is going to be at 4 instead"
      status: done
      changed: [{kind: event, was: "Wine tasting with Paolo", start: "2027-03-11T16:00", end: "2027-03-11T17:30"}]

- id: awkward-ref-morning-interview
  world: restaurant
  turns:
    - say: "friday's morning interview, make it 10"
      status: done
      changed: [{kind: event, was: "Interview with Tasha", start: "2027-03-12T10:00", end: "2027-03-12T10:30"}]

- id: awkward-ref-back-doctor
  world: restaurant
  turns:
    - say: "cancel the chiro, my back's fine now"
      status: needs_confirmation
      shows: ["Chiropractor"]
    - say: "yes please"
      status: done
      removed: [{kind: event, was: "Chiropractor"}]

- id: awkward-ref-by-place
  world: restaurant
  turns:
    - say: "the thing at Lincoln School starts at 5 now not 4"
      status: done
      changed: [{kind: event, was: "Sofia's piano recital", start: "2027-03-20T17:00"}]

- id: awkward-ref-marcos-renewal
  world: restaurant
  turns:
    - say: "the renewal that's Marco's, not mine, he's done it"
      status: done
      changed: [{kind: task, was: "Renew food handler certificate", status: "done"}]

- id: awkward-ref-current-over-finished
  world: restaurant
  turns:
    - say: "Bianca got the menus printed"
      status: done
      changed: [{kind: task, was: "Print spring menus", status: "done"}]

- id: awkward-ref-overdue-invoice
  world: restaurant
  turns:
    - say: "paid the invoice that was overdue"
      status: done
      changed: [{kind: task, was: "Pay fish supplier invoice", status: "done"}]

- id: awkward-ref-length
  world: restaurant
  turns:
    - say: "the accountant thing is gonna run till 3, she's got a lot to go through"
      status: done
      changed: [{kind: event, was: "Meeting with accountant", end: "2027-03-17T15:00"}]

- id: awkward-ref-replace-in-recipe
  world: restaurant
  turns:
    - say: "in the tiramisu one swap marsala for rum, we never have marsala in"
      status: done
      changed: [{kind: note, was: "Tiramisu Recipe", body: {has: ["splash of rum", "coffee and rum", "mascarpone"], lacks: ["marsala"]}}]

- id: awkward-repeat-payroll
  world: restaurant
  turns:
    - say: "payroll's run, thank god"
      status: done
      changed: [{kind: task, was: "Run payroll", due: "2027-03-26"}]

- id: awkward-repeat-grease
  world: restaurant
  turns:
    - say: "Dev did the grease trap early, tick it off"
      status: done
      changed: [{kind: task, was: "Clean the grease trap", due: "2027-04-15"}]

- id: awkward-repeat-new
  world: restaurant
  turns:
    - say: "I keep forgetting so from now on every tuesday remind me to check the fridge temps"
      status: done
      added: [{kind: task, title: {has: ["fridge temps"], lacks: ["forgetting", "every"]}, due: "2027-03-16", repeat: {has: ["WEEKLY"]}}]

- id: awkward-repeat-one-briefing
  world: restaurant
  turns:
    - say: "just for this coming monday the staff briefing is at 4, other weeks stay as they are"
      status: done
      changed: [{kind: event, was: "Staff briefing", repeat: {has: ["FREQ"]}, optional: true}]
    - say: "what's on monday"
      status: done
      shows: ["Staff briefing"]

- id: awkward-lookalike-sunday-gravy
  world: restaurant
  turns:
    - say: "remind me tomorrow to test the Sunday gravy"
      status: done
      added: [{kind: task, title: {has: ["sunday gravy"]}, due: "2027-03-11"}]

- id: awkward-lookalike-april
  world: restaurant
  turns:
    - say: "need to call April about the tablecloths, do it friday"
      status: done
      added: [{kind: task, title: {has: ["april", "tablecloths"]}, due: "2027-03-12"}]

- id: awkward-late-night
  world: restaurant
  now: 2027-03-10T23:40
  turns:
    - say: "just closed up, dead on my feet. remind me at 9 to call the baker"
      status: done
      added: [{kind: task, title: {has: ["baker"], lacks: ["feet"]}, due: "2027-03-11T09:00"}]

- id: awkward-chain-florist
  world: restaurant
  turns:
    - say: "florist is dropping by friday at 9, put it on the calendar"
      status: done
      added: [{kind: event, title: {has: ["florist"]}, start: "2027-03-12T09:00"}]
    - say: "hm make that 10"
      status: done
      changed: [{kind: event, was: {has: ["florist"]}, start: "2027-03-12T10:00"}]
    - say: "she only needs half an hour"
      status: done
      changed: [{kind: event, was: {has: ["florist"]}, end: "2027-03-12T10:30"}]
    - say: "and it belongs in the Kowalski Wedding project"
      status: done
      changed: [{kind: event, was: {has: ["florist"]}, project: "Kowalski Wedding"}]
    - say: "argh she texted, monday"
      status: done
      changed: [{kind: event, was: {has: ["florist"]}, start: "2027-03-15T10:00", end: "2027-03-15T10:30"}]
    - say: "undo"
      status: done
      changed: [{kind: event, was: {has: ["florist"]}, start: "2027-03-12T10:00"}]

- id: awkward-chain-awning
  world: restaurant
  turns:
    - say: "todo get the awning cleaned"
      status: done
      added: [{kind: task, title: {has: ["awning"]}}]
    - say: "by next friday I guess"
      status: done
      changed: [{kind: task, was: {has: ["awning"]}, due: "2027-03-19"}]
    - say: "actually Luis can do that"
      status: done
      changed: [{kind: task, was: {has: ["awning"]}, owner: "Luis"}]
    - say: "it's not urgent, low priority"
      status: done
      changed: [{kind: task, was: {has: ["awning"]}, priority: "low"}]
    - say: "goes under patio reopening"
      status: done
      changed: [{kind: task, was: {has: ["awning"]}, project: "Patio Reopening"}]

- id: awkward-chain-bar-list
  world: restaurant
  turns:
    - say: "what have we got on the bar restock list so far"
      status: done
      shows: ["Campari"]
    - say: "chuck mezcal on there"
      status: done
      changed: [{kind: note, was: "Bar Restock List", body: {has: ["mezcal", "Campari"], lacks: ["chuck"]}}]
    - say: "olives too"
      status: done
      changed: [{kind: note, was: "Bar Restock List", body: {has: ["mezcal", "olives"]}}]
    - say: "and lose the tonic water, found a case downstairs"
      status: done
      changed: [{kind: note, was: "Bar Restock List", body: {has: ["mezcal", "olives", "vermouth"], lacks: ["tonic", "downstairs"]}}]

- id: awkward-chain-ask-then-move
  world: restaurant
  turns:
    - say: "when's the fire inspection again"
      status: done
      shows: ["Fire inspection", "23"]
    - say: "oof. push it back a day"
      status: done
      changed: [{kind: event, was: "Fire inspection", start: "2027-03-24T09:00"}]
    - say: "and an hour later"
      status: done
      changed: [{kind: event, was: "Fire inspection", start: "2027-03-24T10:00", end: "2027-03-24T11:00"}]

- id: awkward-chain-agenda-second
  world: restaurant
  turns:
    - say: "how bad is friday, what have i got"
      status: done
      shows: ["Tasha", "Owen"]
    - say: "Owen's one, shove it to monday"
      status: done
      changed: [{kind: event, was: "Interview with Owen", start: "2027-03-15T14:00"}]
    - say: "so what's friday look like now"
      status: done
      shows: ["Tasha"]
      hides: ["Owen"]

- id: awkward-chain-other-one
  world: restaurant
  turns:
    - say: "the patio order is placed, tick it off"
      status: ambiguous
      shows: ["heaters", "umbrellas"]
    - say: "heaters"
      status: done
      changed: [{kind: task, was: "Order patio heaters", status: "done"}]
    - say: "oh shoot I meant the other one"
      status: done
      changed:
        - {kind: task, was: "Order patio heaters", status: "open"}
        - {kind: task, was: "Order patio umbrellas", status: "done"}

- id: awkward-chain-undo-redo
  world: restaurant
  turns:
    - say: "yelp review, replied, done"
      status: done
      changed: [{kind: task, was: "Reply to the Yelp review", status: "done"}]
    - say: "undo that"
      status: done
      changed: [{kind: task, was: "Reply to the Yelp review", status: "open"}]
    - say: "redo"
      status: done
      changed: [{kind: task, was: "Reply to the Yelp review", status: "done"}]

- id: awkward-chain-project
  world: restaurant
  turns:
    - say: "right, new project, call it Sunday Brunch"
      status: done
      added: [{kind: project, title: {has: ["sunday brunch"]}}]
    - say: "first job in that project is price a waffle iron"
      status: done
      added: [{kind: task, title: {has: ["waffle iron"]}, project: {has: ["brunch"]}}]
    - say: "Marco should do it"
      status: done
      changed: [{kind: task, was: {has: ["waffle"]}, owner: "Marco"}]

- id: awkward-answer-with-place
  world: restaurant
  turns:
    - say: "set up a meeting with the beer rep"
      status: needs_info
    - say: "umm tuesday at 2, over at the brewery"
      status: done
      added: [{kind: event, title: {has: ["beer rep"]}, start: "2027-03-16T14:00", location: {has: ["brewery"]}}]

- id: awkward-answer-with-length
  world: restaurant
  turns:
    - say: "need to get a staff photo shoot on the calendar"
      status: needs_info
    - say: "let's say the 22nd at 11, and give it two hours because Dev blinks"
      status: done
      added: [{kind: event, title: {has: ["photo"], lacks: ["blinks"]}, start: "2027-03-22T11:00", end: "2027-03-22T13:00"}]

- id: awkward-answer-what-and-when
  world: restaurant
  turns:
    - say: "ugh remind me tomorrow"
      status: needs_info
    - say: "to defrost the lamb, at 7 in the morning"
      status: done
      added: [{kind: task, title: {has: ["defrost the lamb"]}, due: "2027-03-11T07:00"}]

- id: awkward-answer-impossible-day
  world: restaurant
  turns:
    - say: "book the tequila dinner for April 31 at 7pm"
      status: needs_info
    - say: "duh. the 30th of april then"
      status: done
      added: [{kind: event, title: {has: ["tequila"]}, start: "2027-04-30T19:00"}]

- id: awkward-pick-by-description
  world: restaurant
  turns:
    - say: "move the inspection to the 25th"
      status: ambiguous
      shows: ["Health inspection", "Fire inspection"]
    - say: "the one that's on the 23rd right now"
      status: done
      changed: [{kind: event, was: "Fire inspection", start: "2027-03-25T09:00"}]

- id: awkward-pick-by-negation
  world: restaurant
  turns:
    - say: "cancel the interview"
      status: ambiguous
      shows: ["Tasha", "Owen"]
      hides: ["Kim"]
    - say: "not Tasha, the other one"
      status: needs_confirmation
      shows: ["Owen"]
    - say: "yes"
      status: done
      removed: [{kind: event, was: "Interview with Owen"}]

- id: awkward-pick-with-new-day
  world: restaurant
  turns:
    - say: "shift the tasting to the 19th"
      status: ambiguous
      shows: ["Wine tasting", "Cheese tasting"]
      hides: ["Olive"]
    - say: "the cheese one, and make it 11am"
      status: done
      changed: [{kind: event, was: "Cheese tasting", start: "2027-03-19T11:00"}]

- id: awkward-mind-move-instead
  world: restaurant
  turns:
    - say: "cancel coffee with the landlord"
      status: needs_confirmation
    - say: "hang on no, just move it to tomorrow instead"
      status: done
      changed: [{kind: event, was: "Coffee with landlord", start: "2027-03-11T14:00"}]
    - say: "yes"

- id: awkward-mind-new-request
  world: restaurant
  turns:
    - say: "schedule a deep clean"
      status: needs_info
    - say: "actually forget that, remind me to buy bleach today"
      status: done
      added: [{kind: task, title: {has: ["bleach"], lacks: ["forget"]}, due: "2027-03-10"}]

- id: awkward-mind-question-between
  world: restaurant
  turns:
    - say: "get rid of the winter menu ideas note"
      status: needs_confirmation
    - say: "wait what's in the winter menu ideas note"
      status: done
      shows: ["osso buco"]
    - say: "yes"

- id: awkward-multi-three
  world: restaurant
  turns:
    - say: "linen invoice is paid, remind me to order straws friday, and put capers on the dry goods order"
      status: done
      changed:
        - {kind: task, was: "Pay linen invoice", status: "done"}
        - {kind: note, was: "Dry Goods Order", body: {has: ["capers", "chickpeas"], lacks: ["straws"]}}
      added: [{kind: task, title: {has: ["straws"], lacks: ["capers"]}, due: "2027-03-12"}]

- id: awkward-multi-two-moves
  world: restaurant
  turns:
    - say: "Tasha's interview to 9 and Owen's to 10, both still friday morning"
      status: done
      changed:
        - {kind: event, was: "Interview with Tasha", start: "2027-03-12T09:00"}
        - {kind: event, was: "Interview with Owen", start: "2027-03-12T10:00"}

- id: awkward-multi-two-owners
  world: restaurant
  turns:
    - say: "Dev needs to mop the cellar by tomorrow and Noor has to polish the cutlery by saturday"
      status: done
      added:
        - {kind: task, title: {has: ["cellar"]}, owner: "Dev", due: "2027-03-11"}
        - {kind: task, title: {has: ["cutlery"]}, owner: "Noor", due: "2027-03-13"}

- id: awkward-multi-waits-for-yes
  world: restaurant
  turns:
    - say: "scrap the chiropractor appointment and remind me to buy ibuprofen tomorrow"
      status: needs_confirmation
    - say: "yeah"
      status: done
      removed: [{kind: event, was: "Chiropractor"}]
      added: [{kind: task, title: {has: ["ibuprofen"]}, due: "2027-03-11"}]

- id: awkward-multi-waits-for-pick
  world: restaurant
  turns:
    - say: "knives are sharpened and the invoice is paid"
      status: ambiguous
      shows: ["fish", "linen"]
    - say: "linen"
      status: done
      changed:
        - {kind: task, was: "Sharpen the knives", status: "done"}
        - {kind: task, was: "Pay linen invoice", status: "done"}

- id: awkward-quiet-dreading
  world: restaurant
  turns:
    - say: "honestly dreading the health inspection, last time he found a moth"

- id: awkward-quiet-dishwasher-death
  world: restaurant
  turns:
    - say: "that dishwasher leak will be the death of me"

- id: awkward-quiet-nearly-paid
  world: restaurant
  turns:
    - say: "was about to pay the fish invoice and then the phone rang and that was that"

- id: awkward-quiet-says-but-doubt
  world: restaurant
  turns:
    - say: "Luis keeps saying he'll fix the dishwasher leak, I'll believe it when I see it"

- id: awkward-quiet-sarcasm
  world: restaurant
  turns:
    - say: "oh sure, the liquor license is just going to renew itself"

- id: awkward-quiet-wish
  world: restaurant
  turns:
    - say: "wish the wedding dinner was in May, the garden's so much nicer then"

- id: awkward-quiet-refused-move
  world: restaurant
  turns:
    - say: "Paolo asked if we could move the wine tasting to Friday and I told him no way"

- id: awkward-quiet-still-on
  world: restaurant
  turns:
    - say: "fridge repair is still on for tomorrow at 8, no change"

- id: awkward-quiet-what-if
  world: restaurant
  turns:
    - say: "say I bumped the accountant to monday at 3, would that run into anything? don't do it yet"
    - say: "ok"

- id: awkward-quiet-did-i
  world: restaurant
  turns:
    - say: "did I ever pay the butcher invoice or did I dream that"
      status: done
      shows: ["butcher"]

- id: awkward-quiet-no-question-mark
  world: restaurant
  turns:
    - say: "has dev fixed the bar stool yet"
      status: done
      shows: ["bar stool"]

- id: awkward-quiet-nonnative-question
  world: restaurant
  turns:
    - say: "in which hour is coming the repair of refrigerator"
      status: done
      shows: ["Refrigerator", "8"]

- id: awkward-quiet-alarm
  world: restaurant
  turns:
    - say: "standing outside in the rain like an idiot, what's the back door alarm code"
      status: done
      shows: ["7294"]

- id: awkward-quiet-allergy
  world: restaurant
  turns:
    - say: "remind me what the bride is allergic to"
      status: done
      shows: ["walnuts"]

- id: awkward-quiet-remind-me-when
  world: restaurant
  turns:
    - say: "remind me when the trade show is, I always forget"
      status: done
      shows: ["trade show", "12"]

- id: awkward-quiet-luis-owes
  world: restaurant
  turns:
    - say: "before I go shout at him, what does Luis still owe me"
      status: done
      shows: ["dishwasher", "railings"]
      hides: ["bar stool"]

- id: awkward-quiet-overdue
  world: restaurant
  turns:
    - say: "go on then, what have I let slip, whats overdue"
      status: done
      shows: ["fish supplier", "dishwasher"]
      hides: ["butcher", "heaters"]

- id: awkward-quiet-command-in-note
  world: restaurant
  turns:
    - say: "pull up the staff meeting march note for a sec"
      status: done
      shows: ["overtime"]
    - say: "yes"

- id: awkward-quiet-praise
  world: restaurant
  turns:
    - say: "the lamb ragu recipe went down a storm last night"
    - say: "and everyone loved the focaccia"

- id: awkward-quiet-leave-it
  world: restaurant
  turns:
    - say: "whatever you do leave the Kowalski wedding stuff alone, don't delete any of it"
    - say: "yes"

- id: awkward-quiet-takes-it-back
  world: restaurant
  turns:
    - say: "remind me to order lobster on fri... no you know what, forget it, too expensive"

- id: awkward-quiet-yes-but
  world: restaurant
  turns:
    - say: "delete the patio reopening project"
      status: needs_confirmation
      shows: ["Patio Reopening"]
    - say: "yes but hang on to the tasks"

- id: awkward-quiet-cold-feet
  world: restaurant
  turns:
    - say: "bin the closing checklist"
      status: needs_confirmation
    - say: "hmm no, the new kids still need it"
      status: ["cancelled", "out_of_scope", "done"]
    - say: "yes"

- id: awkward-quiet-yesterday
  world: restaurant
  turns:
    - say: "delete the supplier contacts note"
      status: needs_confirmation
    - say: "yesterday was such a mess"

- id: awkward-quiet-sweep
  world: restaurant
  turns:
    - say: "friday is going to be mental, move all of friday's tasks to monday"
      status: needs_confirmation
    - say: "nah"
      status: cancelled

- id: awkward-quiet-neither
  world: restaurant
  turns:
    - say: "delete the kowalski note"
      status: ambiguous
      shows: ["Menu", "Seating"]
    - say: "never mind"
      status: cancelled
    - say: "the first one"

- id: awkward-quiet-not-there
  world: restaurant
  turns:
    - say: "move my dentist appointment to friday, the tooth can wait"
      status: not_found

- id: awkward-quiet-replace-missing
  world: restaurant
  turns:
    - say: "in the focaccia recipe replace oregano with thyme"
      status: not_found
      shows: ["Proof overnight"]

- id: awkward-quiet-other-restaurant
  world: restaurant
  turns:
    - say: "heard the place across the street had their health inspection cancelled, lucky them"

- id: awkward-quiet-off-topic
  world: restaurant
  turns:
    - say: "any idea who won the knicks game, Marco won't shut up about it"
      status: out_of_scope

- id: awkward-quiet-all-or-nothing
  world: restaurant
  turns:
    - say: "mark the yelp review done and move the karaoke night to saturday"
      status: ["not_found", "needs_info"]

- id: awkward-only-one-of-two
  world: restaurant
  turns:
    - say: "paid the linen invoice but not the fish one, Gus can wait"
      status: done
      changed: [{kind: task, was: "Pay linen invoice", status: "done"}]

- id: awkward-only-the-reminder
  world: restaurant
  turns:
    - say: "remind me tomorrow to ask Paolo whether he wants to cancel the wine tasting"
      status: done
      added: [{kind: task, title: {has: ["paolo", "cancel"]}, due: "2027-03-11"}]

- id: awkward-only-the-note
  world: restaurant
  turns:
    - say: "make a note that Bianca thinks we should delete the winter menu project"
      status: done
      added: [{kind: note, body: {has: ["bianca", "winter menu"]}}]

- id: awkward-only-the-named-move
  world: restaurant
  turns:
    - say: "health inspection stays put, it's the fire one that moves, to the 24th"
      status: done
      changed: [{kind: event, was: "Fire inspection", start: "2027-03-24T09:00"}]

- id: awkward-only-the-reason
  world: restaurant
  turns:
    - say: "since the health inspection is on tuesday remind me monday to scrub the walk-in"
      status: done
      added: [{kind: task, title: {has: ["walk-in"], lacks: ["remind"]}, due: "2027-03-15"}]

- id: awkward-only-then-thanks
  world: restaurant
  turns:
    - say: "bar stool's fixed"
      status: done
      changed: [{kind: task, was: "Fix the wobbly bar stool", status: "done"}]
    - say: "one down, a million to go"
    - say: "cheers, you're a star"

- id: awkward-quiet-asks-around-it
  world: restaurant
  turns:
    - say: "how long does the lamb ragu braise for, I've lost the card"
      status: done
      shows: ["4 hours"]
    - say: "god that's ages"
    - say: "and when's the wine tasting"
      status: done
      shows: ["Wine tasting", "11"]
    - say: "fine, leave it where it is"

- id: awkward-quiet-new-hire-chatter
  world: restaurant
  turns:
    - say: "Tasha sounded great on the phone, Owen not so much"
    - say: "not cancelling his interview though, everyone deserves a shot"

- id: awkward-chain-delete-project-back
  world: restaurant
  turns:
    - say: "winter's over thank god, get rid of the whole Winter Menu project"
      status: needs_confirmation
      shows: ["Winter Menu"]
    - say: "yes"
      status: done
      removed:
        - {kind: project, was: "Winter Menu"}
        - {kind: task, was: "Print winter menus"}
      changed: [{kind: note, was: "Winter Menu Ideas", project: null}]
    - say: "undo"
      status: done
      added:
        - {kind: project, title: "Winter Menu"}
        - {kind: task, title: "Print winter menus"}
      changed: [{kind: note, was: "Winter Menu Ideas", project: "Winter Menu"}]

- id: awkward-ramble-toner
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "Three hours on one sentence, THREE, German should be illegal. Anyway could you remind me on Thursday to order toner"
      status: done
      added: [{kind: task, title: {has: ["toner"], lacks: ["german", "remind", "thursday"]}, due: "2027-10-14"}]

- id: awkward-ramble-coffee
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "bumped into Helga at the post office, haven't seen her since the tour, so we're having coffee Friday at 10, pop it in the diary"
      status: done
      added: [{kind: event, title: {has: ["helga"], lacks: ["post office", "diary", "friday"]}, start: "2027-10-15T10:00"}]

- id: awkward-ramble-breath
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "note to self, and I say this with love, the basses breathe too early in bar 32"
      status: done
      added: [{kind: note, body: {has: ["basses", "bar 32"], lacks: ["note to self"]}}]

- id: awkward-ramble-chapter
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "it took two pots of tea and a small cry but chapter 4 is finally finished"
      status: done
      changed: [{kind: task, was: "Translate chapter 4", status: "done"}]

- id: awkward-ramble-tuner
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "so the piano tuner's van has died, poor man, and he now says the 28th, same time as before"
      status: done
      changed: [{kind: event, was: "Piano tuning", start: "2027-10-28T10:00", end: "2027-10-28T11:30"}]

- id: awkward-ramble-list
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "I'll forget half of it otherwise so make me a conference packing list with business cards, charger, the good shoes and earplugs"
      status: done
      added: [{kind: note, title: {has: ["packing"]}, body: {has: ["- business cards", "- charger", "good shoes", "- earplugs"], lacks: ["forget"]}}]

- id: awkward-idiom-done-and-dusted
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "the diagram labels are done and dusted"
      status: done
      changed: [{kind: task, was: "Redo the diagram labels", status: "done"}]

- id: awkward-idiom-bring-forward
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "bring the vet forward by an hour would you"
      status: done
      changed: [{kind: event, was: "Vet appointment for Mozart", start: "2027-10-22T15:00", end: "2027-10-22T15:30"}]

- id: awkward-idiom-back-burner
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "the CV can go on the back burner, lowest priority"
      status: done
      changed: [{kind: task, was: "Update my CV", priority: "low"}]

- id: awkward-idiom-picked-up
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "Walter's taking over the photocopying from Ruth"
      status: done
      changed: [{kind: task, was: "Photocopy the Gloria scores", owner: "Walter"}]

- id: awkward-idiom-made-a-start
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "Imani's made a start on the poster, so that's under way"
      status: done
      changed: [{kind: task, was: "Design concert poster", status: "in_progress"}]

- id: awkward-idiom-fortnight
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "remind me in a fortnight to nag the sopranos about dues"
      status: done
      added: [{kind: task, title: {has: ["sopranos"], lacks: ["fortnight"]}, due: "2027-10-26"}]

- id: awkward-idiom-quarter-to
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "put down a video call with Anneke the day after tomorrow at quarter to four"
      status: done
      added: [{kind: event, title: {has: ["anneke"]}, start: "2027-10-14T15:45"}]

- id: awkward-idiom-mustnt
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "I really mustn't forget to post Dad's birthday card by the end of the week"
      status: done
      added: [{kind: task, title: {has: ["birthday card"], lacks: ["forget", "week"]}, due: "2027-10-15"}]

- id: awkward-dictation-run-on
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "okay so I need to um send the sample translation to Nordica by next Wednesday full stop"
      status: done
      added: [{kind: task, title: {has: ["sample", "nordica"], lacks: ["full stop", "wednesday"]}, due: "2027-10-20"}]

- id: awkward-dictation-chapter-five
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "change chapter five so its due november fifth"
      status: done
      changed: [{kind: task, was: "Translate chapter 5", due: "2027-11-05"}]

- id: awkward-dictation-quire
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "the quire folders have been ordered you can take that as done"
      status: done
      changed: [{kind: task, was: "Order choir folders", status: "done"}]

- id: awkward-dictation-stutter
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "add add honey to the to the shopping list"
      status: done
      changed: [{kind: note, was: "Shopping List", body: {has: ["- honey", "oat milk"], lacks: ["add", "to the"]}}]

- id: awkward-correct-person
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "dinner with Marta, no, with Pilar, Saturday at 7"
      status: done
      added: [{kind: event, title: {has: ["pilar"], lacks: ["marta"]}, start: "2027-10-16T19:00"}]

- id: awkward-correct-twice
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "move the eye exam to Friday, or no, Monday, no sorry Friday was right"
      status: done
      changed: [{kind: event, was: "Eye exam", start: "2027-10-15T11:15"}]

- id: awkward-correct-client
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "sent the Lumen invoice. Brandt! I mean the Brandt invoice, Lumen's not gone yet"
      status: done
      changed: [{kind: task, was: "Send invoice to Brandt", status: "done"}]

- id: awkward-correct-asterisk
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "remind me to water the ferns on friday"
      status: done
      added: [{kind: task, title: {has: ["ferns"]}, due: "2027-10-15"}]
    - say: "*saturday"
      status: done
      changed: [{kind: task, was: {has: ["ferns"]}, due: "2027-10-16"}]

- id: awkward-typo-schedule
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "schedual bass sectional satruday 30th oct 10am"
      status: done
      added: [{kind: event, title: {has: ["bass sectional"], lacks: ["schedual", "satruday"]}, start: "2027-10-30T10:00"}]

- id: awkward-typo-library
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "retruned teh libary books"
      status: done
      changed: [{kind: task, was: "Return library books", status: "done"}]

- id: awkward-typo-append
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "ad Wassail Song to teh chrismas repetoire"
      status: done
      changed: [{kind: note, was: "Christmas Repertoire", body: {has: ["Wassail Song", "Gaudete"]}}]

- id: awkward-typo-textspeak
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "pls rmind me 2 txt felix abt the pedals tmrw"
      status: done
      added: [{kind: task, title: {has: ["felix", "pedals"], lacks: ["tmrw", "rmind"]}, due: "2027-10-13"}]

- id: awkward-nonnative-until
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "I must until Friday the tax form to send"
      status: done
      added: [{kind: task, title: {has: ["tax form"], lacks: ["friday"]}, due: "2027-10-15"}]

- id: awkward-nonnative-termin
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "I have the next monday a appointment by the notary at 14 o'clock"
      status: done
      added: [{kind: event, title: {has: ["notary"]}, start: "2027-10-18T14:00"}]

- id: awkward-nonnative-annul
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "please to annul the audition of Ben, he is not more interested"
      status: needs_confirmation
      shows: ["Ben"]
    - say: "yes"
      status: done
      removed: [{kind: event, was: "Audition with Ben"}]

- id: awkward-foreign-text-kept
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "add Drehmoment = torque to the glossary, the turbine one obviously"
      status: done
      changed: [{kind: note, was: "Turbine Glossary", body: {has: ["Drehmoment = torque", "Welle"], lacks: ["obviously"]}}]

- id: awkward-ref-optician
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "the optician can't do thursday, it's next tuesday at 3 now"
      status: done
      changed: [{kind: event, was: "Eye exam", start: "2027-10-19T15:00", end: "2027-10-19T15:45"}]

- id: awkward-ref-resume
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "my resume is up to date now, tick that off"
      status: done
      changed: [{kind: task, was: "Update my CV", status: "done"}]

- id: awkward-ref-jonas
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "give Jonas until the 25th for his bit"
      status: done
      changed: [{kind: task, was: "Proofread safety section", due: "2027-10-25"}]

- id: awkward-ref-felix
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "Felix finally did his one, mark it done"
      status: done
      changed: [{kind: task, was: "Book the organist", status: "done"}]

- id: awkward-ref-friday-call
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "friday's call needs to be half an hour later"
      status: done
      changed: [{kind: event, was: "Call with Lumen editor", start: "2027-10-15T14:30", end: "2027-10-15T15:30"}]

- id: awkward-ref-at-ruths
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "that thing at Ruth's house on saturday is in the church hall now"
      status: done
      changed: [{kind: event, was: "Alto sectional", location: {has: ["church hall"]}}]

- id: awkward-ref-one-oclock
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "cancel my one o'clock today, she's got a cold"
      status: needs_confirmation
      shows: ["Ingrid"]
    - say: "yes"
      status: done
      removed: [{kind: event, was: "Lunch with Ingrid"}]

- id: awkward-ref-courthouse
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "the courthouse job starts at 10 instead"
      status: done
      changed: [{kind: event, was: "Court interpreting", start: "2027-10-19T10:00"}]

- id: awkward-ref-invoice-by-day
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "the invoice that's due thursday has gone out"
      status: done
      changed: [{kind: task, was: "Send invoice to Brandt", status: "done"}]

- id: awkward-ref-reopen
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "spoke too soon about chapter 3, editor wants changes, reopen it"
      status: done
      changed: [{kind: task, was: "Translate chapter 3", status: {any: ["open", "in_progress"]}}]

- id: awkward-ref-mark-cancelled
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "we'll manage with the tenors we've got, mark finding more as cancelled"
      status: done
      changed: [{kind: task, was: "Find two more tenors", status: "cancelled"}]

- id: awkward-ref-rename
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "the warm-up note has a dull name, call it Vocal Workout"
      status: done
      changed: [{kind: note, was: "Warm-up Exercises", title: "Vocal Workout"}]

- id: awkward-ref-replace-rate
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "putting my prices up at last. in the rates note change 14 cents to 16 cents"
      status: done
      changed: [{kind: note, was: "Rates", body: {has: ["16 cents", "30 percent", "45 dollars"], lacks: ["14"]}}]

- id: awkward-repeat-overdue-backup
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "backed up the laptop, two days late but who's counting"
      status: done
      changed: [{kind: task, was: "Back up the laptop", due: "2027-10-17"}]

- id: awkward-repeat-rent
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "hall rent's paid, got in early for once"
      status: done
      changed: [{kind: task, was: "Pay hall rent", due: "2027-12-01"}]

- id: awkward-repeat-skip-rehearsal
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "half of them have flu so cancel choir rehearsal this thursday, only this one"
      status: needs_confirmation
    - say: "yes"
      status: done
      changed: [{kind: event, was: "Choir rehearsal", repeat: {has: ["FREQ"]}, optional: true}]
    - say: "what's on thursday then"
      status: done
      shows: ["Eye exam"]
      hides: ["Choir rehearsal"]
    - say: "and on the 21st?"
      status: done
      shows: ["Choir rehearsal"]

- id: awkward-repeat-new-class
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "I've signed up for Portuguese class, heaven help me, every Wednesday 6 to 7:30pm, put it on the calendar"
      status: done
      added: [{kind: event, title: {has: ["portuguese"], lacks: ["heaven"]}, start: "2027-10-13T18:00", end: "2027-10-13T19:30", repeat: {has: ["WEEKLY"]}}]

- id: awkward-lookalike-monday-title
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "remind me saturday to find the sheet music for Monday Monday"
      status: done
      added: [{kind: task, title: {has: ["monday monday"]}, due: "2027-10-16"}]

- id: awkward-chain-workshop
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "put a sight-reading workshop on the 30th"
      status: done
      added: [{kind: event, title: {has: ["workshop"]}, start: "2027-10-30"}]
    - say: "oh, times, 2 to 4"
      status: done
      changed: [{kind: event, was: {has: ["workshop"]}, start: "2027-10-30T14:00", end: "2027-10-30T16:00"}]
    - say: "it's at the library annex"
      status: done
      changed: [{kind: event, was: {has: ["workshop"]}, location: {has: ["library annex"]}}]
    - say: "hmm the day after suits more people"
      status: done
      changed: [{kind: event, was: {has: ["workshop"]}, start: "2027-10-31T14:00", end: "2027-10-31T16:00"}]
    - say: "oh forget it, nobody will come, delete it"
      status: needs_confirmation
    - say: "yes"
      status: done
      removed: [{kind: event, was: {has: ["workshop"]}}]

- id: awkward-chain-quote
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "need to send Halvorsen a quote"
      status: done
      added: [{kind: task, title: {has: ["halvorsen"]}}]
    - say: "tomorrow really"
      status: done
      changed: [{kind: task, was: {has: ["halvorsen"]}, due: "2027-10-13"}]
    - say: "by noon, they're ahead of us"
      status: done
      changed: [{kind: task, was: {has: ["halvorsen"]}, due: "2027-10-13T12:00"}]
    - say: "and flag it urgent"
      status: done
      changed: [{kind: task, was: {has: ["halvorsen"]}, priority: "high"}]
    - say: "oh what the hell, I just did it"
      status: done
      changed: [{kind: task, was: {has: ["halvorsen"]}, status: "done"}]

- id: awkward-chain-repertoire
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "show me the christmas repertoire, I've lost track"
      status: done
      shows: ["Gaudete"]
    - say: "drop Gaudete, they'll never learn it"
      status: done
      changed: [{kind: note, was: "Christmas Repertoire", body: {has: ["Gloria", "Coventry Carol"], lacks: ["Gaudete"]}}]
    - say: "stick Sussex Carol in"
      status: done
      changed: [{kind: note, was: "Christmas Repertoire", body: {has: ["Sussex Carol", "Coventry Carol"], lacks: ["Gaudete"]}}]
    - say: "undo"
      status: done
      changed: [{kind: note, was: "Christmas Repertoire", body: {has: ["Coventry Carol"], lacks: ["Sussex", "Gaudete"]}}]
    - say: "undo"
      status: done
      changed: [{kind: note, was: "Christmas Repertoire", body: {has: ["Gaudete"]}}]

- id: awkward-chain-days
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "what've I got tomorrow"
      status: done
      shows: ["Call with Brandt", "birth certificate"]
    - say: "and the day after"
      status: done
      shows: ["Eye exam", "Choir rehearsal"]
    - say: "fri?"
      status: done
      shows: ["Lumen editor"]
    - say: "make that call 3pm"
      status: done
      changed: [{kind: event, was: "Call with Lumen editor", start: "2027-10-15T15:00"}]

- id: awkward-chain-ask-owner
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "who's meant to be doing the concert poster"
      status: done
      shows: ["Imani"]
    - say: "she's swamped, hand it to Felix"
      status: done
      changed: [{kind: task, was: "Design concert poster", owner: "Felix"}]
    - say: "and give him till the 8th of november"
      status: done
      changed: [{kind: task, was: "Design concert poster", due: "2027-11-08"}]

- id: awkward-chain-other-audition
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "the audition should be at 6 not 5"
      status: ambiguous
      shows: ["Clara", "Ben"]
    - say: "monday's"
      status: done
      changed: [{kind: event, was: "Audition with Clara", start: "2027-10-18T18:00"}]
    - say: "no sorry, I meant the other one"
      status: done
      changed:
        - {kind: event, was: "Audition with Clara", start: "2027-10-18T17:00"}
        - {kind: event, was: "Audition with Ben", start: "2027-10-20T18:00"}

- id: awkward-chain-aside-between
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "remind me friday to ring the printers"
      status: done
      added: [{kind: task, title: {has: ["printers"]}, due: "2027-10-15"}]
    - say: "they never pick up, mind you"
    - say: "make it thursday actually"
      status: done
      changed: [{kind: task, was: {has: ["printers"]}, due: "2027-10-14"}]

- id: awkward-chain-note-grows
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "jot down that Clara can sight-read and has a top B"
      status: done
      added: [{kind: note, body: {has: ["clara", "top B"]}}]
    - say: "add to that: she can't do Decembers"
      status: done
      changed: [{kind: note, body: {has: ["top B", "Decembers"]}}]
    - say: "tag it auditions"
      status: done
      changed: [{kind: note, tags: {has: ["auditions"]}}]

- id: awkward-answer-with-place-and-span
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "I need a meeting with the sponsor in the calendar"
      status: needs_info
    - say: "she said next thursday, 10 till 11:30, at the Grand Hotel"
      status: done
      added: [{kind: event, title: {has: ["sponsor"]}, start: "2027-10-21T10:00", end: "2027-10-21T11:30", location: {has: ["grand hotel"]}}]

- id: awkward-answer-self-corrected
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "schedule a massage for me"
      status: needs_info
    - say: "friday at 5. no, saturday at 5"
      status: done
      added: [{kind: event, title: {has: ["massage"]}, start: "2027-10-16T17:00"}]

- id: awkward-answer-with-repeat
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "put pilates on my calendar"
      status: needs_info
    - say: "fridays at 8am, every week"
      status: done
      added: [{kind: event, title: {has: ["pilates"]}, start: "2027-10-15T08:00", repeat: {has: ["WEEKLY"]}}]

- id: awkward-answer-with-day
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "can you set me a reminder"
      status: needs_info
    - say: "oh sorry, yes, to collect the robes, on the 20th"
      status: done
      added: [{kind: task, title: {has: ["robes"], lacks: ["sorry"]}, due: "2027-10-20"}]

- id: awkward-pick-by-client
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "invoice sent, tick"
      status: ambiguous
      shows: ["Brandt", "Lumen"]
      hides: ["Meridian"]
    - say: "erm the Lumen one I think, yes Lumen"
      status: done
      changed: [{kind: task, was: "Send invoice to Lumen Press", status: "done"}]

- id: awkward-pick-typo
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "add Gutachten = expert report to the glossary"
      status: ambiguous
      shows: ["Legal", "Medical", "Turbine"]
    - say: "teh leagl one"
      status: done
      changed: [{kind: note, was: "Legal Glossary", body: {has: ["Gutachten", "Haftung"]}}]

- id: awkward-pick-later-one
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "cancel the sectional"
      status: ambiguous
      shows: ["Alto", "Tenor"]
      hides: ["Soprano"]
    - say: "whichever is later, the one on the 23rd"
      status: needs_confirmation
      shows: ["Tenor"]
    - say: "yes"
      status: done
      removed: [{kind: event, was: "Tenor sectional"}]

- id: awkward-mind-done-instead
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "delete the library books task"
      status: needs_confirmation
    - say: "or rather don't delete it, just mark it done"
      status: done
      changed: [{kind: task, was: "Return library books", status: "done"}]

- id: awkward-mind-other-note
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "delete the medical glossary"
      status: needs_confirmation
      shows: ["Medical"]
    - say: "no wait, delete the legal glossary, not that one"
      status: needs_confirmation
      shows: ["Legal"]
    - say: "yes"
      status: done
      removed: [{kind: note, was: "Legal Glossary"}]

- id: awkward-mind-drops-pick
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "move the interpreting to the 27th"
      status: ambiguous
      shows: ["Court", "Hospital"]
    - say: "hang on, first put teabags on the shopping list"
      status: done
      changed: [{kind: note, was: "Shopping List", body: {has: ["teabags", "lozenges"]}}]

- id: awkward-multi-morning-report
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "chased Meridian about the late payment, certified the birth certificate, and now I need to buy stamps tomorrow"
      status: done
      changed:
        - {kind: task, was: "Chase late payment from Meridian", status: "done"}
        - {kind: task, was: "Certify birth certificate translation", status: "done"}
      added: [{kind: task, title: {has: ["stamps"], lacks: ["meridian"]}, due: "2027-10-13"}]

- id: awkward-multi-event-and-prep
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "radio interview on the 27th at 11, put that in, and remind me on the 26th to pick a recording"
      status: done
      added:
        - {kind: event, title: {has: ["radio"]}, start: "2027-10-27T11:00"}
        - {kind: task, title: {has: ["recording"]}, due: "2027-10-26"}

- id: awkward-multi-list-swap
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "shopping list: take off printer ink, add batteries"
      status: done
      changed: [{kind: note, was: "Shopping List", body: {has: ["batteries", "oat milk", "cat litter"], lacks: ["printer ink"]}}]

- id: awkward-multi-two-fields
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "organist thing, give it to Ruth, due friday, and make it high priority"
      status: done
      changed: [{kind: task, was: "Book the organist", owner: "Ruth", due: "2027-10-15", priority: "high"}]

- id: awkward-multi-waits-for-day
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "add rosin to the shopping list and schedule a lunch with Felix"
      status: needs_info
    - say: "monday, half past twelve"
      status: done
      changed: [{kind: note, was: "Shopping List", body: {has: ["rosin", "oat milk"]}}]
      added: [{kind: event, title: {has: ["felix"]}, start: "2027-10-18T12:30"}]

- id: awkward-quiet-chapter-killing
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "chapter 4 is killing me"
    - say: "the author has never met a full stop she liked"

- id: awkward-quiet-far-from-done
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "the turbine manual is anything but delivered"

- id: awkward-quiet-if-only
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "if only Felix had booked the organist back in September"

- id: awkward-quiet-once-its-done
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "once the diagram labels are done I'll sleep for a week, ha"

- id: awkward-quiet-toying
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "I did toy with cancelling the conference but no, I'm going"

- id: awkward-quiet-past-went-well
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "the soprano sectional went better than I dared hope"

- id: awkward-quiet-last-year
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "last year we moved the dress rehearsal to the Thursday and it was a disaster"

- id: awkward-quiet-should-i
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "do you think I should push chapter 5 to November or is that cowardly"
    - say: "hmm"

- id: awkward-quiet-how-would-i
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "just curious, how would I go about deleting a project like Summer Tour"

- id: awkward-quiet-nonnative-not-yet
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "the invoice for Brandt I am still not sended"

- id: awkward-quiet-no-need
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "no need to add cat food to the shopping list, found a tin"

- id: awkward-quiet-typo-dont
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "dont mvoe the eye exam its fine were it is"

- id: awkward-quiet-tag-question
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "the vet's on the 22nd, isn't it?"
      status: done
      shows: ["Vet", "22"]

- id: awkward-quiet-did-it-move
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "did the piano tuning get moved or am I going mad"
      status: done
      shows: ["Piano tuning", "26"]

- id: awkward-quiet-key-box
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "twenty altos shivering behind me, what is the key box code"
      status: done
      shows: ["3816"]

- id: awkward-quiet-rush
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "client wants it by yesterday, naturally. what's my rush surcharge again"
      status: done
      shows: ["30 percent"]

- id: awkward-quiet-free
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "Ingrid's asking, am I free next tuesday at 10 or is there something"
      status: done
      shows: ["Court interpreting"]

- id: awkward-quiet-whats-left
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "right, deep breath, what's still left to do for the christmas concert project"
      status: done
      shows: ["organist", "poster", "tenors"]
      hides: ["Book the church"]

- id: awkward-quiet-dictated-agenda
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "um what do I what do I have on the twenty first"
      status: done
      shows: ["Hospital interpreting", "Choir rehearsal"]

- id: awkward-quiet-minutes
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "read me back the september committee minutes would you"
      status: done
      shows: ["60 dollars"]
    - say: "ok sure"

- id: awkward-quiet-maybe
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "delete the summer repertoire note"
      status: needs_confirmation
    - say: "hmm, maybe, let me think"

- id: awkward-quiet-yes-if
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "cancel the tenor sectional"
      status: needs_confirmation
    - say: "yes if nobody has signed up"

- id: awkward-quiet-rewrite-refused
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "replace the whole text of the rates note with: ask me"
      status: needs_confirmation
    - say: "no"
      status: cancelled

- id: awkward-quiet-gives-up
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "schedule a choir picnic"
      status: needs_info
    - say: "oh never mind"
      status: cancelled
    - say: "it would only rain"

- id: awkward-quiet-impossible
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "put the carol singing on November 31st at 6pm"
      status: needs_info
    - say: "forget it"
      status: cancelled

- id: awkward-quiet-missing-job
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "mark the Icelandic subtitles as finished, at long last"
      status: not_found

- id: awkward-quiet-translate-this
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "how would you say 'cancel the meeting' in Spanish"

- id: awkward-quiet-cat-on-keyboard
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "jjjjjjjjjkkkk;;;; 4444"
    - say: "sorry, that was Mozart on the keyboard"

- id: awkward-quiet-lost-in-thought
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "Ruth's such a treasure, photocopying scores year after year without a murmur"

- id: awkward-only-the-quote
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "note down this line for the novel: \"Cancel everything, she said, and delete my name.\""
      status: done
      added: [{kind: note, body: {has: ["Cancel everything", "delete my name"]}}]

- id: awkward-only-the-check
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "remind me thursday to check whether Jonas has finished proofreading the safety section"
      status: done
      added: [{kind: task, title: {has: ["jonas"], lacks: ["remind"]}, due: "2027-10-14"}]

- id: awkward-only-one-of-three
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "haven't touched the CV, haven't chased Meridian, but I did renew Trados"
      status: done
      changed: [{kind: task, was: "Renew Trados license", status: "done"}]

- id: awkward-only-the-new-one
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "add another audition, with Yusuf, the 25th at 5, Clara's and Ben's stay as they are"
      status: done
      added: [{kind: event, title: {has: ["yusuf"], lacks: ["clara"]}, start: "2027-10-25T17:00"}]

- id: awkward-only-the-bullet
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "got the lozenges so take them off the shopping list, they were out of oat milk though"
      status: done
      changed: [{kind: note, was: "Shopping List", body: {has: ["oat milk", "printer ink", "cat litter"], lacks: ["lozenges"]}}]

- id: awkward-only-with-clash
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "put in a call with Nordica thursday at 11:30, I know it's tight with the eye exam"
      status: done
      shows: ["Eye exam"]
      added: [{kind: event, title: {has: ["nordica"], lacks: ["tight"]}, start: "2027-10-14T11:30"}]

- id: awkward-quiet-grumbles-at-answer
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "when's the turbine manual got to be delivered"
      status: done
      shows: ["29"]
    - say: "that's sooner than I'd like"
    - say: "oh well, can't be helped"

- id: awkward-quiet-someone-elses-plan
  world: choir
  now: 2027-10-12T10:00
  turns:
    - say: "apparently the cathedral choir has moved their Christmas concert to the 18th, not that it affects us"
