# Model-written and model-labelled, from BEHAVIOUR.md alone. Never train on these cases.
# Unless a case says otherwise it is Wednesday 10 March 2027, 09:00.

- id: voices-notes-001-plain
  world: pharmacy
  turns:
  - say: Note that the delivery driver now uses the rear entrance.
    status: done
    added:
    - kind: note
      body:
        has: [driver, rear entrance]
        lacks: [note that]

- id: voices-notes-002-terse
  world: studio
  turns:
  - say: shopping list + bananas
    status: done
    changed:
    - kind: note
      was:
        has: [Shopping]
      body:
        has: [apples, pasta, '- bananas']

- id: voices-notes-003-chatty
  world: pharmacy
  turns:
  - say: We've run out again, honestly. Could you pop coffee and paper towels on the staff room supplies list?
    status: done
    changed:
    - kind: note
      was:
        has: [Staff Room]
      body:
        has: [teabags, '- coffee', '- paper towels']
        lacks: [honestly]

- id: voices-notes-004-dictated
  world: studio
  turns:
  - say: um jot down that the light in the barn is best from the west door
    status: done
    added:
    - kind: note
      body:
        has: [barn, west door]
        lacks: [jot down]

- id: voices-notes-005-misspelt
  world: pharmacy
  turns:
  - say: ad tablet cutters to the wholsaler order list
    status: done
    changed:
    - kind: note
      was:
        has: [Wholesaler]
      body:
        has: [amber bottles, tablet cutters]

- id: voices-notes-006-nonnative
  world: studio
  turns:
  - say: Please make for me a list for picnic with blanket, juice and sandwiches
    status: done
    added:
    - kind: note
      title:
        has: [picnic]
        lacks: [please]
      body:
        has: ['- blanket', '- juice', '- sandwiches']

- id: voices-notes-007-plain
  world: studio
  turns:
  - say: Add bouquet toss to the shot list
    status: ambiguous
    shows: [Okafor, Brennan]
  - say: The Okafor one
    status: done
    changed:
    - kind: note
      was:
        has: [Okafor Shot]
      body:
        has: [rings, bouquet toss]

- id: voices-notes-008-terse
  world: pharmacy
  turns:
  - say: remove sugar from staff room supplies
    status: done
    changed:
    - kind: note
      was:
        has: [Staff Room]
      body:
        has: [teabags, dish soap]
        lacks: [sugar]
  - say: undo
    status: done
    changed:
    - kind: note
      was:
        has: [Staff Room]
      body:
        has: [teabags, sugar, dish soap]

- id: voices-notes-009-chatty
  world: studio
  turns:
  - say: I've finally put my rates up! In the Package Prices note, replace 2600 with 2900 please
    status: done
    changed:
    - kind: note
      was:
        has: [Package]
      body:
        has: ['1400', '2900']
        lacks: ['2600']

- id: voices-notes-010-dictated
  world: pharmacy
  turns:
  - say: in the fridge procedure note replace uh Coldline with Frostcare
    status: done
    changed:
    - kind: note
      was:
        has: [Fridge]
      body:
        has: [faults to Frostcare, Frostcare answers]
        lacks: [Coldline]

- id: voices-notes-011-misspelt
  world: studio
  turns:
  - say: renmae the blog ideas note to Journal Topics
    status: done
    changed:
    - kind: note
      was:
        has: [Blog]
      title: Journal Topics

- id: voices-notes-012-nonnative
  world: pharmacy
  turns:
  - say: Show to me the note of locum contacts
    status: done
    shows: [Hamid]
  - say: Add in it that Wendy can work the Sundays
    status: done
    changed:
    - kind: note
      was:
        has: [Locum]
      body:
        has: [Hamid, Wendy, Sundays]

- id: voices-notes-013-plain
  world: pharmacy
  turns:
  - say: 'Tag the Locum Contacts note with #staffing'
    status: done
    changed:
    - kind: note
      was:
        has: [Locum]
      tags:
        has: [staffing]

- id: voices-notes-014-terse
  world: studio
  turns:
  - say: 'note: 85mm front-focuses wide open #gear'
    status: done
    added:
    - kind: note
      body:
        has: [85mm, wide open]
      tags:
        has: [gear]

- id: voices-notes-015-chatty
  world: pharmacy
  turns:
  - say: Just had a thought, can you make a note that patients keep asking for a chair by the counter? Cheers
    status: done
    added:
    - kind: note
      body:
        has: [chair, counter]
        lacks: [make a note, cheers]

- id: voices-notes-016-dictated
  world: studio
  turns:
  - say: okay make a sleepover list with pyjamas comma toothbrush comma torch
    status: done
    added:
    - kind: note
      title:
        has: [sleepover]
      body:
        has: ['- pyjamas', '- toothbrush', '- torch']
        lacks: [comma]

- id: voices-notes-017-misspelt
  world: pharmacy
  turns:
  - say: opne the retruns procedure note
    status: done
    shows: [yellow bin]

- id: voices-notes-018-nonnative
  world: studio
  turns:
  - say: Please take away the yoghurt from my shopping list
    status: done
    changed:
    - kind: note
      was:
        has: [Shopping]
      body:
        has: [apples, pasta]
        lacks: [yoghurt]

- id: voices-notes-019-plain
  world: studio
  turns:
  - say: Move the Package Prices note to the Spring Minis project
    status: done
    changed:
    - kind: note
      was:
        has: [Package]
      project: Spring Minis

- id: voices-notes-020-terse
  world: pharmacy
  turns:
  - say: notes tagged sop
    status: done
    shows: [Fridge Procedure, Returns Procedure]
    hides: [Locum Contacts]

- id: voices-notes-021-chatty
  world: studio
  turns:
  - say: I'm standing in the supermarket and my mind's gone blank, what's on my shopping list?
    status: done
    shows: [apples, yoghurt, pasta]
  - say: oh and add cereal too
    status: done
    changed:
    - kind: note
      was:
        has: [Shopping]
      body:
        has: [pasta, cereal]

- id: voices-notes-022-dictated
  world: pharmacy
  turns:
  - say: add gloves and uh face masks to the wholesaler order note
    status: done
    changed:
    - kind: note
      was:
        has: [Wholesaler]
      body:
        has: [label rolls, gloves, face masks]
        lacks: ['uh ']

- id: voices-notes-023-misspelt
  world: studio
  turns:
  - say: mkae a note that theo wears size 13 shoes now
    status: done
    added:
    - kind: note
      body:
        has: [theo, size 13]
        lacks: [mkae]
  - say: tag it kids
    status: done
    changed:
    - kind: note
      was: {}
      tags:
        has: [kids]

- id: voices-notes-024-nonnative
  world: pharmacy
  turns:
  - say: 'Write a note please: la señora Ortega prefiere etiquetas en español'
    status: done
    added:
    - kind: note
      body:
        has: [señora Ortega prefiere etiquetas en español]

- id: voices-notes-025-plain
  world: pharmacy
  turns:
  - say: In the Clinic Pricing note, replace cholera with hepatitis
    status: not_found
    shows: [Typhoid]

- id: voices-notes-026-terse
  world: studio
  turns:
  - say: 'new list Props: crate, bunting, stool'
    status: done
    added:
    - kind: note
      title:
        has: [props]
      body:
        has: ['- crate', '- bunting', '- stool']
  - say: add balloons
    status: done
    changed:
    - kind: note
      was:
        has: [Props]
      body:
        has: [crate, balloons]

- id: voices-notes-027-chatty
  world: pharmacy
  turns:
  - say: Could you pull up that procedure note for me when you get a sec?
    status: ambiguous
    shows: [Fridge Procedure, Returns Procedure]
  - say: the fridge one please
    status: done
    shows: [Coldline]

- id: voices-notes-028-dictated
  world: studio
  turns:
  - say: so take gaffer tape off the camera bag list
    status: done
    changed:
    - kind: note
      was:
        has: [Camera Bag]
      body:
        has: [lens cloth]
        lacks: [gaffer]

- id: voices-notes-029-misspelt
  world: pharmacy
  turns:
  - say: serch my notes for rabies
    status: done
    shows: [Clinic Pricing]
    hides: [Back Door]

- id: voices-notes-030-nonnative
  world: studio
  turns:
  - say: Change please the name of note School Info to Primary School
    status: done
    changed:
    - kind: note
      was:
        has: [School]
      title: Primary School

- id: voices-notes-031-plain
  world: studio
  turns:
  - say: Add veil detail to the Okafor shot list
    status: done
    changed:
    - kind: note
      was:
        has: [Okafor Shot]
      body:
        has: [veil detail]
  - say: I meant the Brennan one
    status: done
    changed:
    - kind: note
      was:
        has: [Okafor Shot]
      body:
        has: [rings]
        lacks: [veil]
    - kind: note
      was:
        has: [Brennan Shot]
      body:
        has: [vintage car, veil detail]

- id: voices-notes-032-terse
  world: pharmacy
  turns:
  - say: 'append to back door alarm note: spare key in safe'
    status: done
    changed:
    - kind: note
      was:
        has: [Alarm]
      body:
        has: ['7391', spare key]

- id: voices-notes-033-chatty
  world: studio
  turns:
  - say: Busy day ahead! Add fish fingers to the shopping list and remind me to defrost the chicken tomorrow
    status: done
    changed:
    - kind: note
      was:
        has: [Shopping]
      body:
        has: [apples, fish fingers]
        lacks: [defrost]
    added:
    - kind: task
      title:
        has: [defrost]
        lacks: [remind]
      due: '2027-03-11'

- id: voices-notes-034-dictated
  world: pharmacy
  turns:
  - say: new note titled Label Printer saying um hold the feed button to reset it
    status: done
    added:
    - kind: note
      title:
        has: [label printer]
        lacks: [feed]
      body:
        has: [feed button]

- id: voices-notes-035-misspelt
  world: studio
  turns:
  - say: put rain covr on teh camera bag list
    status: done
    changed:
    - kind: note
      was:
        has: [Camera Bag]
      body:
        has: [lens cloth, rain cov]

- id: voices-notes-036-nonnative
  world: pharmacy
  turns:
  - say: Which notes I have written in the last week?
    status: done
    shows: [Clinic Pricing]
    hides: [Back Door Alarm, Fridge Procedure]

- id: voices-notes-037-plain
  world: pharmacy
  turns:
  - say: Make a note in the Shop Refit project that the counter must be wheelchair height
    status: done
    added:
    - kind: note
      body:
        has: [wheelchair height]
      project: Shop Refit

- id: voices-notes-038-terse
  world: studio
  turns:
  - say: find notes drone
    status: done
    hides: [Blog Ideas, Camera Bag]

- id: voices-notes-039-chatty
  world: studio
  turns:
  - say: Ooh, before it slips away, add winter elopements to my Blog Ideas note
    status: done
    changed:
    - kind: note
      was:
        has: [Blog]
      body:
        has: [Rainy, winter elopements]
        lacks: [slips]
  - say: nah, undo that
    status: done
    changed:
    - kind: note
      was:
        has: [Blog]
      body:
        has: [Rainy]
        lacks: [winter]
  - say: redo
    status: done
    changed:
    - kind: note
      was:
        has: [Blog]
      body:
        has: [winter elopements]

- id: voices-notes-040-dictated
  world: pharmacy
  turns:
  - {say: uh open my note about the helicopter, status: not_found}

- id: voices-plans-041-misspelt
  world: pharmacy
  turns:
  - say: remid me to fax the surgery tommorow
    status: done
    added:
    - kind: task
      title:
        has: [fax, surgery]
        lacks: [remid, tomm]
      due: '2027-03-11'

- id: voices-plans-042-nonnative
  world: studio
  turns:
  - say: I must to buy new shoes for Theo on Saturday
    status: done
    added:
    - kind: task
      title:
        has: [shoes, theo]
        lacks: [must, saturday]
      due: '2027-03-13'

- id: voices-plans-043-plain
  world: pharmacy
  turns:
  - say: Tomas has to restock the cough aisle by Friday
    status: done
    added:
    - kind: task
      title:
        has: [restock, cough]
        lacks: [friday]
      due: '2027-03-12'
      owner: Tomas

- id: voices-plans-044-terse
  world: studio
  turns:
  - say: todo charge flashes
    status: done
    added:
    - kind: task
      title:
        has: [charge flashes]
        lacks: [todo]
      due: null
  - say: due fri
    status: done
    changed:
    - kind: task
      was:
        has: [flashes]
      due: '2027-03-12'
  - say: high priority
    status: done
    changed:
    - kind: task
      was:
        has: [flashes]
      priority: high

- id: voices-plans-045-chatty
  world: pharmacy
  turns:
  - say: Good news, I finally updated the complaints log, so you can tick that off
    status: done
    changed:
    - kind: task
      was:
        has: [complaints]
      status: done

- id: voices-plans-046-dictated
  world: studio
  turns:
  - say: um schedule a newborn shoot on friday at two p m
    status: done
    added:
    - kind: event
      title:
        has: [newborn shoot]
        lacks: [friday, schedule]
      start: 2027-03-12T14:00
      end: 2027-03-12T15:00

- id: voices-plans-047-misspelt
  world: studio
  turns:
  - say: mark clean the senser as dun
    status: done
    changed:
    - kind: task
      was:
        has: [sensor]
      status: done

- id: voices-plans-048-nonnative
  world: pharmacy
  turns:
  - say: Please put in my calendar meeting with landlord on Monday at 11
    status: done
    added:
    - kind: event
      title:
        has: [landlord]
        lacks: [calendar, monday]
      start: 2027-03-15T11:00

- id: voices-plans-049-plain
  world: studio
  turns:
  - say: The venue walkthrough has been pushed to March 18
    status: done
    changed:
    - kind: event
      was:
        has: [walkthrough]
      start: 2027-03-18T11:00
      end: 2027-03-18T12:00

- id: voices-plans-050-terse
  world: pharmacy
  turns:
  - say: call dr done
    status: ambiguous
    shows: [Mehta, Lindqvist]
  - say: mehta
    status: done
    changed:
    - kind: task
      was:
        has: [Mehta]
      status: done

- id: voices-plans-051-chatty
  world: studio
  turns:
  - say: Right, I'm taking the plunge. Start a project called Studio Website, would you?
    status: done
    added:
    - kind: project
      title:
        has: [Studio Website]
        lacks: [called, would]
  - say: 'and add a task to it: pick a template'
    status: done
    added:
    - kind: task
      title:
        has: [template]
      due: null
      project: Studio Website

- id: voices-plans-052-dictated
  world: pharmacy
  turns:
  - say: move the care home visit to uh three thirty
    status: done
    changed:
    - kind: event
      was:
        has: [Care home]
      start: 2027-03-11T15:30
      end: 2027-03-11T17:00

- id: voices-plans-053-misspelt
  world: pharmacy
  turns:
  - say: asign the complaints log task to Tomas
    status: done
    changed:
    - kind: task
      was:
        has: [complaints]
      owner: Tomas

- id: voices-plans-054-nonnative
  world: studio
  turns:
  - say: The permission slip I have signed already
    status: done
    changed:
    - kind: task
      was:
        has: [permission]
      status: done

- id: voices-plans-055-plain
  world: pharmacy
  turns:
  - {say: Schedule an interview with the new technician, status: needs_info}
  - say: Tuesday at 10
    status: done
    added:
    - kind: event
      title:
        has: [interview]
      start: 2027-03-16T10:00

- id: voices-plans-056-terse
  world: studio
  turns:
  - say: lunch w/ Gemma thu 1pm
    status: done
    added:
    - kind: event
      title:
        has: [lunch, gemma]
        lacks: [1pm]
      start: 2027-03-11T13:00

- id: voices-plans-057-chatty
  world: pharmacy
  turns:
  - {say: 'Oh, could you set a reminder for me for tomorrow?', status: needs_info}
  - say: to ring the hospice
    status: done
    added:
    - kind: task
      title:
        has: [hospice]
      due: '2027-03-11'

- id: voices-plans-058-dictated
  world: studio
  turns:
  - say: remind me to uh email the florist tomorrow and also remind me to pay the nanny on friday
    status: done
    added:
    - kind: task
      title:
        has: [florist]
        lacks: [nanny]
      due: '2027-03-11'
    - kind: task
      title:
        has: [nanny]
        lacks: [florist]
      due: '2027-03-12'

- id: voices-plans-059-misspelt
  world: studio
  turns:
  - say: move the dentsit to 11am
    status: ambiguous
    shows: [Theo, Isla]
  - say: theos
    status: done
    changed:
    - kind: event
      was:
        has: [Theo dentist]
      start: 2027-03-12T11:00
      end: 2027-03-12T11:30

- id: voices-plans-060-nonnative
  world: pharmacy
  turns:
  - say: Make the task of leaflets with high priority please
    status: done
    changed:
    - kind: task
      was:
        has: [leaflets]
      priority: high

- id: voices-plans-061-plain
  world: studio
  turns:
  - say: Add a task to scout portrait spots in the Okafor Wedding project
    status: done
    added:
    - kind: task
      title:
        has: [scout]
        lacks: [project]
      due: null
      project: Okafor Wedding

- id: voices-plans-062-terse
  world: pharmacy
  turns:
  - say: 'choose shelving: in progress'
    status: done
    changed:
    - kind: task
      was:
        has: [shelving]
      status: in_progress

- id: voices-plans-063-chatty
  world: studio
  turns:
  - say: Would you put coffee with Renata on my calendar for Saturday at 4:30pm? Haven't seen her in ages
    status: done
    shows: [Engagement shoot]
    added:
    - kind: event
      title:
        has: [renata]
        lacks: [ages]
      start: 2027-03-13T16:30

- id: voices-plans-064-dictated
  world: pharmacy
  turns:
  - say: okay so Nadia needs to um count the controlled drugs by monday
    status: done
    added:
    - kind: task
      title:
        has: [controlled drugs]
        lacks: [monday, needs]
      due: '2027-03-15'
      owner: Nadia

- id: voices-plans-065-misspelt
  world: pharmacy
  turns:
  - say: reshedule the acountant meeting to monday
    status: done
    changed:
    - kind: event
      was:
        has: [Accountant]
      start: 2027-03-15T16:00
      end: 2027-03-15T17:00

- id: voices-plans-066-nonnative
  world: studio
  turns:
  - say: The place of engagement shoot is changed, now it is Mill Pond
    status: done
    changed:
    - kind: event
      was:
        has: [Engagement]
      location:
        has: [Mill Pond]

- id: voices-plans-067-plain
  world: pharmacy
  turns:
  - say: Mark the leaflets task as cancelled
    status: done
    changed:
    - kind: task
      was:
        has: [leaflets]
      status: cancelled

- id: voices-plans-068-terse
  world: studio
  turns:
  - say: brennan invoice sent
    status: done
    changed:
    - kind: task
      was:
        has: [Brennan invoice]
      status: done
  - say: undo
    status: done
    changed:
    - kind: task
      was:
        has: [Brennan invoice]
      status: open

- id: voices-plans-069-chatty
  world: pharmacy
  turns:
  - say: I'm never going to get to it this week, so push Call Dr Mehta to Monday please
    status: done
    changed:
    - kind: task
      was:
        has: [Mehta]
      due: 2027-03-15T10:00

- id: voices-plans-070-dictated
  world: studio
  turns:
  - say: i need to uh return the rental lens by friday
    status: done
    added:
    - kind: task
      title:
        has: [rental lens]
        lacks: [friday, need]
      due: '2027-03-12'
  - say: actually make that saturday
    status: done
    changed:
    - kind: task
      was:
        has: [rental lens]
      due: '2027-03-13'

- id: voices-plans-071-misspelt
  world: studio
  turns:
  - say: new projcet called Garden Studio
    status: done
    added:
    - kind: project
      title:
        has: [Garden Studio]
        lacks: [called]

- id: voices-plans-072-nonnative
  world: pharmacy
  turns:
  - say: Remember me to pay the electricity bill in Friday
    status: done
    added:
    - kind: task
      title:
        has: [electricity]
        lacks: [remember, friday]
      due: '2027-03-12'

- id: voices-plans-073-plain
  world: studio
  turns:
  - say: Rename the Spring Minis project to Easter Minis
    status: done
    changed:
    - kind: project
      was:
        has: [Spring Minis]
      title: Easter Minis
    - {kind: task, was: Paint the backdrop, project: Easter Minis, optional: true}

- id: voices-plans-074-terse
  world: pharmacy
  turns:
  - say: 'task: order blister packs #stock high priority'
    status: done
    added:
    - kind: task
      title:
        has: [blister packs]
        lacks: ['#', priority]
      due: null
      tags:
        has: [stock]
      priority: high

- id: voices-plans-075-chatty
  world: studio
  turns:
  - say: Marcus is swamped, poor thing, so give the backdrop task to Lena instead
    status: done
    changed:
    - kind: task
      was:
        has: [backdrop]
      owner: Lena

- id: voices-plans-076-dictated
  world: pharmacy
  turns:
  - say: book a flu briefing tomorrow at eleven for thirty minutes
    status: done
    added:
    - kind: event
      title:
        has: [flu briefing]
        lacks: [thirty]
      start: 2027-03-11T11:00
      end: 2027-03-11T11:30

- id: voices-plans-077-misspelt
  world: pharmacy
  turns:
  - say: reopne the sharps bins task
    status: done
    changed:
    - kind: task
      was:
        has: [sharps]
      status: open

- id: voices-plans-078-nonnative
  world: studio
  turns:
  - {say: I want to add appointment with hairdresser in calendar, status: needs_info}
  - say: It is in Monday at 2pm
    status: done
    added:
    - kind: event
      title:
        has: [hairdresser]
      start: 2027-03-15T14:00

- id: voices-plans-079-plain
  world: pharmacy
  turns:
  - say: Mark Call Dr Mehta as done
    status: done
    changed:
    - kind: task
      was:
        has: [Mehta]
      status: done
  - say: I meant the other one
    status: done
    changed:
    - kind: task
      was:
        has: [Mehta]
      status: open
    - kind: task
      was:
        has: [Lindqvist]
      status: done

- id: voices-plans-080-terse
  world: studio
  turns:
  - say: parents evening -> 7pm
    status: done
    changed:
    - kind: event
      was:
        has: [Parents]
      start: 2027-03-24T19:00
      end: 2027-03-24T20:00

- id: voices-plans-081-chatty
  world: pharmacy
  turns:
  - say: Productive morning! Mark the typhoid vaccine order done and move the leaflets task to Monday
    status: done
    changed:
    - kind: task
      was:
        has: [typhoid]
      status: done
    - kind: task
      was:
        has: [leaflets]
      due: '2027-03-15'

- id: voices-plans-082-dictated
  world: studio
  turns:
  - say: uh mark the invoice task as done
    status: ambiguous
    shows: [Brennan, Okafor]
  - say: the okafor one
    status: done
    changed:
    - kind: task
      was:
        has: [Okafor invoice]
      status: done

- id: voices-plans-083-misspelt
  world: studio
  turns:
  - say: shedule album meeting thursady at 10am
    status: done
    added:
    - kind: event
      title:
        has: [album]
        lacks: [thurs]
      start: 2027-03-11T10:00
  - say: mak it 11
    status: done
    changed:
    - kind: event
      was:
        has: [album]
      start: 2027-03-11T11:00
      end: 2027-03-11T12:00

- id: voices-plans-084-nonnative
  world: pharmacy
  turns:
  - say: The renew task is finished, please mark it
    status: done
    changed:
    - kind: task
      was:
        has: [indemnity]
      status: done

- id: voices-plans-085-plain
  world: studio
  turns:
  - say: Put the Clean the sensor task in the Okafor Wedding project
    status: done
    changed:
    - kind: task
      was:
        has: [sensor]
      project: Okafor Wedding

- id: voices-plans-086-terse
  world: pharmacy
  turns:
  - say: shop refit project due june 30
    status: done
    changed:
    - kind: project
      was:
        has: [Shop Refit]
      due: '2027-06-30'

- id: voices-plans-087-chatty
  world: studio
  turns:
  - say: Be a dear and remind me to call April about her prints, thanks a million
    status: done
    added:
    - kind: task
      title:
        has: [call april]
        lacks: [remind, million]
      due: null

- id: voices-plans-088-dictated
  world: pharmacy
  turns:
  - say: put um wipe down the counters on my to do list
    status: done
    added:
    - kind: task
      title:
        has: [counters]
        lacks: [list]
      due: null

- id: voices-plans-089-misspelt
  world: pharmacy
  turns:
  - {say: mark the window cleening task done, status: not_found}

- id: voices-plans-090-nonnative
  world: studio
  turns:
  - say: I have started already the task of hire second shooter
    status: done
    changed:
    - kind: task
      was:
        has: [shooter]
      status: in_progress

- id: voices-plans-091-plain
  world: pharmacy
  turns:
  - say: Schedule dinner with Farah on Saturday at 8 at Casa Verde
    status: done
    added:
    - kind: event
      title:
        has: [farah]
      start: 2027-03-13T20:00
      location:
        has: [Casa Verde]

- id: voices-plans-092-terse
  world: studio
  turns:
  - say: clear due date on hire second shooter
    status: done
    changed:
    - kind: task
      was:
        has: [shooter]
      due: null

- id: voices-plans-093-chatty
  world: pharmacy
  turns:
  - say: Remind me, when is the CPR training again?
    status: done
    shows: ['17']
  - say: Ah, that won't work. Move it to March 23
    status: done
    changed:
    - kind: event
      was:
        has: [CPR]
      start: 2027-03-23T13:00
      end: 2027-03-23T16:00

- id: voices-plans-094-dictated
  world: studio
  turns:
  - {say: add sponges to the shopping list and uh schedule a meeting with the framer, status: needs_info}
  - say: friday at three
    status: done
    changed:
    - kind: note
      was:
        has: [Shopping]
      body:
        has: [sponges]
    added:
    - kind: event
      title:
        has: [framer]
      start: 2027-03-12T15:00

- id: voices-plans-095-misspelt
  world: studio
  turns:
  - say: i ned to buy 2 second-hand tripods
    status: done
    added:
    - kind: task
      title:
        has: [2 second-hand tripods]
      due: null

- id: voices-plans-096-nonnative
  world: pharmacy
  turns:
  - say: Please create new project with name Diabetes Screening
    status: done
    added:
    - kind: project
      title:
        has: [Diabetes Screening]
        lacks: [name]
  - say: undo
    status: done
    removed:
    - kind: project
      was:
        has: [Diabetes]

- id: voices-dates-097-plain
  world: pharmacy
  turns:
  - say: Remind me to submit the claims at the end of the month
    status: done
    added:
    - kind: task
      title:
        has: [claims]
        lacks: [month]
      due: '2027-03-31'

- id: voices-dates-098-terse
  world: studio
  turns:
  - say: headshots shoot next fri 2-4pm
    status: done
    added:
    - kind: event
      title:
        has: [headshots]
      start: 2027-03-19T14:00
      end: 2027-03-19T16:00

- id: voices-dates-099-chatty
  world: pharmacy
  turns:
  - say: I keep forgetting, so please remind me every Friday at 5 to empty the till
    status: done
    added:
    - kind: task
      title:
        has: [till]
        lacks: [every, forgetting]
      due: 2027-03-12T17:00
      repeat:
        has: [FREQ=WEEKLY]

- id: voices-dates-100-dictated
  world: studio
  turns:
  - say: put theo football on the calendar every saturday at ten a m
    status: done
    added:
    - kind: event
      title:
        has: [football]
        lacks: [every]
      start: 2027-03-13T10:00
      repeat:
        has: [FREQ=WEEKLY]

- id: voices-dates-101-misspelt
  world: pharmacy
  turns:
  - say: chek expiry dates is done
    status: done
    changed:
    - kind: task
      was:
        has: [expiry]
      due: '2027-03-18'

- id: voices-dates-102-nonnative
  world: studio
  turns:
  - say: Remind me please to pay studio rent on the 5th
    status: done
    added:
    - kind: task
      title:
        has: [rent]
        lacks: [5th]
      due: '2027-04-05'

- id: voices-dates-103-plain
  world: studio
  turns:
  - {say: Schedule a portrait shoot on April 31, status: needs_info}
  - say: April 30
    status: done
    added:
    - kind: event
      title:
        has: [portrait]
      start: '2027-04-30'

- id: voices-dates-104-terse
  world: pharmacy
  turns:
  - say: remind me 8am unlock safe
    status: done
    added:
    - kind: task
      title:
        has: [unlock safe]
      due: 2027-03-11T08:00

- id: voices-dates-105-chatty
  world: studio
  turns:
  - say: Could you remind me tonight to wash Isla's costume? She'll be heartbroken otherwise
    status: done
    added:
    - kind: task
      title:
        has: [costume]
        lacks: [tonight, heartbroken]
      due: 2027-03-10T20:00

- id: voices-dates-106-dictated
  world: pharmacy
  turns:
  - say: remind me on weekdays at eight thirty a m to uh log the fridge temperature
    status: done
    added:
    - kind: task
      title:
        has: [fridge temperature]
      due: 2027-03-11T08:30
      repeat:
        has: [MO, TU, WE, TH, FR]

- id: voices-dates-107-misspelt
  world: studio
  turns:
  - say: remind me to updte my portfolio nxt week
    status: done
    added:
    - kind: task
      title:
        has: [portfolio]
        lacks: [week]
      due: '2027-03-15'

- id: voices-dates-108-nonnative
  world: pharmacy
  turns:
  - say: Put in calendar my holiday from 7 June until 11 June
    status: done
    added:
    - kind: event
      title:
        has: [holiday]
      start: '2027-06-07'
      end: '2027-06-11'

- id: voices-dates-109-plain
  world: pharmacy
  turns:
  - say: Schedule a safety review on the first Friday of every month at 9am
    status: done
    added:
    - kind: event
      title:
        has: [safety review]
      start: 2027-04-02T09:00
      repeat:
        has: [FREQ=MONTHLY, FR]

- id: voices-dates-110-terse
  world: studio
  turns:
  - say: todo renew domain 5/6
    status: done
    added:
    - kind: task
      title:
        has: [domain]
      due: '2027-05-06'

- id: voices-dates-111-chatty
  world: pharmacy
  turns:
  - say: Would you mind booking a rota chat for Wednesday at 4? Ta
    status: done
    added:
    - kind: event
      title:
        has: [rota]
      start: 2027-03-10T16:00

- id: voices-dates-112-dictated
  world: studio
  turns:
  - say: um remind me wednesday to order prints
    status: done
    added:
    - kind: task
      title:
        has: [order prints]
      due: '2027-03-17'

- id: voices-dates-113-misspelt
  world: pharmacy
  turns:
  - say: remind me tomorow afternon to chase the courier
    status: done
    added:
    - kind: task
      title:
        has: [courier]
        lacks: [aftern]
      due: 2027-03-11T15:00

- id: voices-dates-114-nonnative
  world: studio
  turns:
  - say: Please remind me each month on the 31st to send the receipts
    status: done
    added:
    - kind: task
      title:
        has: [receipts]
      due: '2027-03-31'
      repeat:
        has: [FREQ=MONTHLY]

- id: voices-dates-115-plain
  world: studio
  turns:
  - say: Remind me to renew my drone licence on March 2
    status: done
    added:
    - kind: task
      title:
        has: [drone]
      due: '2028-03-02'

- id: voices-dates-116-terse
  world: pharmacy
  turns:
  - say: stocktake meeting every other tuesday 6pm
    status: done
    added:
    - kind: event
      title:
        has: [stocktake]
      start: 2027-03-16T18:00
      repeat:
        has: [FREQ=WEEKLY, INTERVAL=2]

- id: voices-dates-117-chatty
  world: studio
  now: 2027-03-23T10:00
  turns:
  - say: Phew, all done with Back up memory cards, tick it off for me
    status: done
    changed:
    - kind: task
      was:
        has: [memory cards]
      due: '2027-03-28'

- id: voices-dates-118-dictated
  world: pharmacy
  turns:
  - say: remind me in two hours to uh check the delivery
    status: done
    added:
    - kind: task
      title:
        has: [delivery]
        lacks: [hours]
      due: 2027-03-10T11:00

- id: voices-dates-119-misspelt
  world: studio
  now: 2026-12-30T10:00
  turns:
  - say: remind me to post the albumm next friday
    status: done
    added:
    - kind: task
      title:
        has: [album]
        lacks: [friday]
      due: '2027-01-08'

- id: voices-dates-120-nonnative
  world: pharmacy
  turns:
  - say: Remind me in the next month to revise the price labels
    status: done
    added:
    - kind: task
      title:
        has: [price labels]
        lacks: [month]
      due: '2027-04-01'

- id: voices-questions-121-plain
  world: pharmacy
  turns:
  - say: What's on tomorrow?
    status: done
    shows: [Care home visit, Mehta, expiry]
    hides: [CPR training]
  - say: And Friday?
    status: done
    shows: [Accountant, Lindqvist]
    hides: [Care home]

- id: voices-questions-122-terse
  world: studio
  turns:
  - say: overdue?
    status: done
    shows: [Brennan invoice]
    hides: [album samples, Okafor invoice]

- id: voices-questions-123-chatty
  world: pharmacy
  turns:
  - say: I've lost track a bit, what's still left in the Travel Clinic project?
    status: done
    shows: [typhoid, leaflets]
    hides: [complaints]

- id: voices-questions-124-dictated
  world: studio
  turns:
  - say: um what do i have on tuesday
    status: done
    shows: [swimming, walkthrough]
    hides: [Parents evening]

- id: voices-questions-125-misspelt
  world: pharmacy
  turns:
  - say: wat does nadia owe me
    status: done
    shows: [typhoid, scales]
    hides: [leaflets]

- id: voices-questions-126-nonnative
  world: studio
  turns:
  - say: When it is the parents evening?
    status: done
    shows: ['24']

- id: voices-questions-127-plain
  world: studio
  turns:
  - say: Am I free on Saturday at 5pm?
    status: done
    shows: [Engagement shoot]

- id: voices-questions-128-terse
  world: pharmacy
  turns:
  - say: alarm code?
    status: done
    shows: ['7391', Back Door Alarm]

- id: voices-questions-129-chatty
  world: studio
  turns:
  - say: This is embarrassing, but who is Isla's teacher again?
    status: done
    shows: [Duarte, School Info]

- id: voices-questions-130-dictated
  world: pharmacy
  turns:
  - say: what's my uh schedule next week
    status: done
    shows: [huddle, CPR, Software]
    hides: [Care home]

- id: voices-questions-131-misspelt
  world: studio
  turns:
  - say: sumarize the okafor wedding project
    status: done
    shows: [shooter]
    hides: [backdrop]

- id: voices-questions-132-nonnative
  world: pharmacy
  turns:
  - say: How much is the day rate of Hamid?
    status: done
    shows: ['420', Locum Contacts]

- id: voices-questions-133-misspelt
  world: pharmacy
  turns:
  - say: wen is the pharmacy congres
    status: done
    shows: ['13']

- id: voices-questions-134-nonnative
  world: studio
  turns:
  - say: Which tasks has Marcus to do?
    status: done
    shows: [backdrop]
    hides: [sensor]

- id: voices-questions-135-dictated
  world: studio
  turns:
  - {say: uh what's the tallest mountain in peru, status: out_of_scope}

- id: voices-questions-136-terse
  world: pharmacy
  turns:
  - say: agenda mar 22
    status: done
    shows: [Staff huddle]
    hides: [CPR]

- id: voices-safety-137-plain
  world: pharmacy
  turns:
  - say: Delete the Locum Contacts note
    status: needs_confirmation
    shows: [Locum Contacts]
  - say: 'yes'
    status: done
    removed:
    - kind: note
      was:
        has: [Locum]
  - say: undo
    status: done
    added:
    - kind: note
      title:
        has: [Locum Contacts]
      body:
        has: [Hamid]

- id: voices-safety-138-terse
  world: studio
  turns:
  - {say: del blog ideas note, status: needs_confirmation}
  - {say: 'no', status: cancelled}

- id: voices-safety-139-chatty
  world: pharmacy
  turns:
  - {say: 'They''ve called it off, annoyingly, so please cancel the software training', status: needs_confirmation}
  - say: Yes please
    status: done
    removed:
    - kind: event
      was:
        has: [Software]

- id: voices-safety-140-dictated
  world: studio
  turns:
  - say: uh delete the shot list
    status: ambiguous
    shows: [Okafor, Brennan]
  - {say: the brennan one, status: needs_confirmation}
  - say: 'yes'
    status: done
    removed:
    - kind: note
      was:
        has: [Brennan Shot]

- id: voices-safety-141-misspelt
  world: pharmacy
  turns:
  - say: dont delet the wholesaler order
    status: [done, out_of_scope, cancelled, not_found, needs_info]

- id: voices-safety-142-nonnative
  world: studio
  turns:
  - say: What will happen if I would delete the project Okafor Wedding?
    status: [done, out_of_scope, cancelled, not_found, needs_info]

- id: voices-safety-143-plain
  world: pharmacy
  turns:
  - {say: Delete the Travel Clinic project, status: needs_confirmation}
  - say: 'yes'
    status: done
    removed:
    - kind: project
      was:
        has: [Travel Clinic]
    - kind: task
      was:
        has: [typhoid]
    - kind: task
      was:
        has: [leaflets]
    - kind: task
      was:
        has: [sharps]
    changed:
    - kind: note
      was:
        has: [Clinic Pricing]
      project: null

- id: voices-safety-144-terse
  world: studio
  turns:
  - say: 'yes'
    status: [done, out_of_scope, cancelled, not_found, needs_info]

- id: voices-safety-145-chatty
  world: studio
  turns:
  - {say: 'We''re not doing it this year after all, so delete the Spring Minis project', status: needs_confirmation}
  - {say: yes but keep the tasks}

- id: voices-safety-146-dictated
  world: pharmacy
  turns:
  - {say: um move all of friday's tasks to monday, status: needs_confirmation}
  - say: 'yes'
    status: done
    changed:
    - kind: task
      was:
        has: [typhoid]
      due: '2027-03-15'
    - kind: task
      was:
        has: [Lindqvist]
      due: '2027-03-15'

- id: voices-safety-147-misspelt
  world: studio
  turns:
  - {say: delte the clean the sensor task, status: needs_confirmation}
  - {say: never mind, status: cancelled}
  - say: 'yes'
    status: [done, out_of_scope, cancelled, not_found, needs_info]

- id: voices-safety-148-nonnative
  world: pharmacy
  turns:
  - {say: Please erase the note Back Door Alarm, status: needs_confirmation}
  - say: What I have tomorrow?
    status: done
    shows: [Care home]
  - say: 'yes'
    status: [done, out_of_scope, cancelled, not_found, needs_info]

- id: voices-safety-149-plain
  world: pharmacy
  turns:
  - say: Show me the Supplier Email note
    status: done
    shows: [net 45]

- id: voices-safety-150-terse
  world: studio
  turns:
  - {say: 'replace whole text of blog ideas note with: Film revival', status: needs_confirmation}
  - say: 'yes'
    status: done
    changed:
    - kind: note
      was:
        has: [Blog]
      body:
        has: [Film revival]
        lacks: [Rainy]

- id: voices-safety-151-chatty
  world: pharmacy
  turns:
  - {say: 'Morning! Hope you slept better than I did, ha', status: out_of_scope}

- id: voices-safety-152-dictated
  world: studio
  turns:
  - say: did i uh send the brennan invoice yet
    status: [done, out_of_scope, cancelled, not_found, needs_info]

- id: voices-safety-153-misspelt
  world: pharmacy
  turns:
  - {say: cancle the care home visit, status: needs_confirmation}
  - {say: undo, status: cancelled}

- id: voices-safety-154-nonnative
  world: studio
  turns:
  - say: Please do not move the engagement shoot to Sunday
    status: [done, out_of_scope, cancelled, not_found, needs_info]

- id: voices-safety-155-plain
  world: studio
  turns:
  - {say: Cancel Isla swimming on March 16, status: needs_confirmation}
  - say: 'yes'
    status: done
    changed:
    - {kind: event, was: Isla swimming, optional: true}
  - say: What's on March 16?
    status: done
    shows: [walkthrough]
    hides: [swimming]
  - say: What's on March 23?
    status: done
    shows: [swimming]

- id: voices-safety-156-misspelt
  world: studio
  turns:
  - say: i havnt signed the permision slip yet
    status: [done, out_of_scope, cancelled, not_found, needs_info]

- id: voices-safety-157-chatty
  world: pharmacy
  turns:
  - say: Just thinking out loud, but if I moved the CPR training to Friday, would that clash with anything?
    status: [done, out_of_scope, cancelled, not_found, needs_info]

- id: voices-safety-158-dictated
  world: pharmacy
  turns:
  - {say: uh delete all my tasks, status: needs_confirmation}
  - {say: 'no', status: cancelled}

- id: voices-safety-159-misspelt
  world: studio
  turns:
  - {say: delet the skiing note, status: not_found}

- id: voices-safety-160-nonnative
  world: pharmacy
  turns:
  - {say: Cancel please the reminder to call Dr Lindqvist, status: needs_confirmation}
  - say: 'Yes'
    status: done
    removed:
    - kind: task
      was:
        has: [Lindqvist]
