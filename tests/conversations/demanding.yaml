# A demanding person's conversations, written from BEHAVIOUR.md alone. Model-written and model-labelled.
# The builder's book is set on Wednesday 10 March 2027, the agency's on Tuesday 15 June 2027.

# Things: notes, tasks, events, projects and lists

- id: demanding-jot-then-ask
  world: builder
  turns:
    - say: "jot down that the stopcock at number 9 is behind the washing machine, cheers"
      status: done
      added: [{kind: note, title: {lacks: [jot, cheers]}, body: {has: [stopcock, behind the washing machine], lacks: [jot down, cheers]}}]
    - say: "where's the stopcock at number 9?"
      status: done
      shows: [washing machine]

- id: demanding-note-with-a-date-is-a-note
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: Note that Renata is on leave until July 6 and Paolo covers for her
      status: done
      added: [{kind: note, body: {has: [Renata, July 6, Paolo], lacks: [note that]}}]

- id: demanding-list-becomes-bullets
  world: builder
  turns:
    - say: "make a van kit list with spirit level, chalk line, mastic gun and knee pads"
      status: done
      added: [{kind: note, title: {has: [van kit], lacks: [make]}, body: {has: [spirit level], lacks: [make a], any: [{has: ["- spirit level", "- chalk line", "- mastic gun", "- knee pads"]}, {has: ["* spirit level", "* chalk line", "* mastic gun", "* knee pads"]}]}}]
    - say: tape measure too
      status: done
      changed: [{kind: note, was: {has: [van kit]}, body: {has: [spirit level, knee pads, tape measure], lacks: [measure too]}}]

- id: demanding-todo-prefix-tag-and-priority
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "todo: proofread the case study #content"
      status: done
      added: [{kind: task, title: Proofread the case study, tags: [content], due: null}]
    - say: that's high priority btw
      status: done
      changed: [{kind: task, was: {has: [case study]}, priority: high}]

- id: demanding-someone-has-to
  world: builder
  turns:
    - say: Tomasz has to clear the gutters by Friday
      status: done
      added: [{kind: task, title: {has: [clear the gutters], lacks: [Tomasz, has to, friday]}, owner: Tomasz, due: "2027-03-12"}]
    - say: "what does Tomasz owe me?"
      status: done
      shows: [gutters, lead flashing]
      hides: [steel beam]

- id: demanding-i-will-is-mine
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: I'll send Renata the revised deck by Thursday
      status: done
      added: [{kind: task, title: {has: [revised deck], lacks: [I'll, thursday]}, owner: null, due: "2027-06-17"}]

- id: demanding-bare-event-with-place
  world: builder
  turns:
    - say: breakfast with Noreen Tuesday 8am at Rosa's Cafe
      status: done
      added: [{kind: event, title: {has: [breakfast, Noreen], lacks: [tuesday, "8am"]}, start: "2027-03-16T08:00", end: "2027-03-16T09:00", location: {has: [Rosa]}}]

- id: demanding-new-project-then-join
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "Start a project called Holiday Catalogue, due October 15"
      status: done
      added: [{kind: project, title: Holiday Catalogue, due: "2027-10-15"}]
    - say: add a task to shortlist illustrators in the Holiday Catalogue project
      status: done
      added: [{kind: task, title: Shortlist illustrators, project: Holiday Catalogue}]
    - say: "what's left in Holiday Catalogue?"
      status: done
      shows: [Shortlist illustrators]
      hides: [banner ads]

- id: demanding-todo-list-means-tasks
  world: builder
  turns:
    - say: stick sharpen the chisels on my to-do list
      status: done
      added: [{kind: task, title: Sharpen the chisels}]
    - say: and put wood glue on the materials list
      status: done
      changed: [{kind: note, was: Materials List, body: {has: [joist hangers, expanding foam, "- wood glue"]}}]

- id: demanding-show-todo-list
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: show me my to-do list
      status: done
      shows: [Pay the photographer, Write newsletter]
      hides: [tote bags, Collect testimonials]
    - say: "and what's on the swag list?"
      status: done
      shows: [tote bags, lanyards]

- id: demanding-project-by-short-name
  world: builder
  turns:
    - say: "I need to measure up for the skylight, in the Hartley project"
      status: done
      added: [{kind: task, title: {has: [measure up, skylight], lacks: [need to, project]}, project: Hartley Extension}]

# needs_info: something missing or impossible

- id: demanding-remind-of-what
  world: builder
  turns:
    - say: remind me tomorrow at 8
      status: needs_info
    - say: to load the trailer
      status: done
      added: [{kind: task, title: Load the trailer, due: "2027-03-11T08:00"}]

- id: demanding-event-without-day
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: schedule a retro with the design team
      status: needs_info
    - say: Monday at 3
      status: done
      added: [{kind: event, title: {has: [retro], lacks: [schedule, monday]}, start: "2027-06-21T15:00", end: "2027-06-21T16:00"}]

- id: demanding-thirtieth-of-february
  world: builder
  turns:
    - say: put the crane hire on my calendar for February 30
      status: needs_info
    - say: "sorry, March 30"
      status: done
      added: [{kind: event, title: {has: [crane hire], lacks: [calendar, february]}, start: "2027-03-30", end: "2027-03-30"}]

- id: demanding-thirty-first-of-june
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: remind me to archive the old ads on June 31
      status: needs_info
    - say: June 30 then
      status: done
      added: [{kind: task, title: Archive the old ads, due: "2027-06-30"}]

- id: demanding-move-to-impossible-day
  world: builder
  turns:
    - say: move the scaffold inspection to April 31st
      status: needs_info
    - say: oh forget it
      status: cancelled

- id: demanding-missing-day-dropped
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: Put a budget sync on my calendar
      status: needs_info
    - say: "what's overdue?"
      status: done
      shows: [media kit, photographer]
    - say: "yes"

- id: demanding-move-without-a-date
  world: builder
  turns:
    - say: reschedule the concrete pour
      status: needs_info
    - say: Monday
      status: done
      changed: [{kind: event, was: Concrete pour, start: "2027-03-15T08:00", end: "2027-03-15T12:00"}]

- id: demanding-undo-while-asked
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: remind me to thank the interns
      status: done
      added: [{kind: task, title: Thank the interns}]
    - say: set a reminder
      status: needs_info
    - say: undo
      status: cancelled
    - say: what's overdue
      status: done
      shows: [photographer]

# Confirmation, and what counts as a yes

- id: demanding-delete-refused
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "Please delete the Webinar Retro note."
      status: needs_confirmation
      shows: [Webinar Retro]
    - say: "No."
      status: cancelled
    - say: "yes"

- id: demanding-yes-but
  world: builder
  turns:
    - say: delete the Yard Clearance project
      status: needs_confirmation
      shows: [Yard Clearance]
    - say: yes but keep the tasks

- id: demanding-yesterday-is-not-yes
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: trash the swag list
      status: needs_confirmation
      shows: [Swag List]
    - say: yesterday's notes
      status: done
      shows: [Blog Ideas]
    - say: "yes"

- id: demanding-new-request-drops-question
  world: builder
  turns:
    - say: delete the snag list
      status: needs_confirmation
    - say: remind me to grease the hoist on Saturday
      status: done
      added: [{kind: task, title: Grease the hoist, due: "2027-03-13"}]
    - say: "yes"

- id: demanding-yes-to-nothing
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "yes"
    - say: "yes please, go ahead"

- id: demanding-second-yes-does-nothing
  world: builder
  turns:
    - say: delete the Day Rates note
      status: needs_confirmation
    - say: Yes please
      status: done
      removed: [{kind: note, was: Day Rates}]
    - say: "yes"

- id: demanding-hedged-yes
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: remove the renew the domain task
      status: needs_confirmation
    - say: yes if Jonah already did it

- id: demanding-replace-whole-text
  world: builder
  turns:
    - say: "replace the whole text of the Day Rates note with: Everyone is on 300 from April"
      status: needs_confirmation
      shows: [Day Rates]
    - say: "yes"
      status: done
      changed: [{kind: note, was: Day Rates, body: {has: [Everyone is on 300 from April], lacks: [Marek, replace]}}]

- id: demanding-overwrite-refused
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "Overwrite everything in Brand Colours with \"Navy and gold only\""
      status: needs_confirmation
    - say: never mind
      status: cancelled
    - say: "what's the accent colour?"
      status: done
      shows: [apricot]

- id: demanding-cancel-event-deletes
  world: builder
  turns:
    - say: cancel lunch with Gareth
      status: needs_confirmation
      shows: [Lunch with Gareth]
    - say: "yes"
      status: done
      removed: [{kind: event, was: Lunch with Gareth}]
    - say: what's on today
      status: done
      shows: [accountant]
      hides: [Gareth]

- id: demanding-cancel-reminder-deletes
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: cancel my reminder to post the teaser video
      status: needs_confirmation
      shows: [teaser video]
    - say: "yes"
      status: done
      removed: [{kind: task, was: Post the teaser video}]

- id: demanding-mark-cancelled-keeps
  world: builder
  turns:
    - say: mark the lead flashing task as cancelled
      status: done
      shows: [lead flashing]
      changed: [{kind: task, was: Replace the lead flashing, status: cancelled}]

- id: demanding-undo-cancels-question-only
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: mark pay the photographer done
      status: done
      changed: [{kind: task, was: Pay the photographer, status: done}]
    - say: delete the Print Shop note
      status: needs_confirmation
    - say: undo
      status: cancelled
    - say: undo
      status: done
      changed: [{kind: task, was: Pay the photographer, status: open}]

- id: demanding-delete-project-and-undo
  world: builder
  turns:
    - say: bin the whole Yard Clearance project
      status: needs_confirmation
      shows: [Yard Clearance]
      either:
        - {shows: [Yard Clearance, "2"]}
        - {shows: [Yard Clearance, two]}
        - {shows: [Yard Clearance, mixer]}
    - say: "yes"
      status: done
      removed:
        - {kind: project, was: Yard Clearance}
        - {kind: task, was: Sell the old mixer}
        - {kind: task, was: Sort the scrap copper}
        - {kind: event, was: Skip collection}
      changed: [{kind: note, was: Yard Inventory, project: null}]
    - say: undo
      status: done
      added:
        - {kind: project, title: Yard Clearance}
        - {kind: task, title: Sell the old mixer, project: Yard Clearance}
        - {kind: task, title: Sort the scrap copper, project: Yard Clearance}
        - {kind: event, title: Skip collection, start: "2027-03-19", project: Yard Clearance}
      changed: [{kind: note, was: Yard Inventory, project: Yard Clearance}]

- id: demanding-delete-project-notes-stay
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "We're killing the podcast. Delete the Podcast Pilot project."
      status: needs_confirmation
      shows: [Podcast Pilot]
    - say: "yes"
      status: done
      removed:
        - {kind: project, was: Podcast Pilot}
        - {kind: task, was: Book the studio}
        - {kind: task, was: Buy microphones}
        - {kind: event, was: Trailer recording}
      changed: [{kind: note, was: Podcast Guests, project: null}]
    - say: show the Podcast Guests note
      status: done
      shows: [Amara Singh]

# Sweeping changes

- id: demanding-sweep-fridays-tasks
  world: builder
  turns:
    - say: move all of Friday's tasks to Monday
      status: needs_confirmation
    - say: "yes"
      status: done
      changed:
        - {kind: task, was: Order roof tiles, due: "2027-03-15"}
        - {kind: task, was: Return the breaker, due: "2027-03-15"}
    - say: undo
      status: done
      changed:
        - {kind: task, was: Order roof tiles, due: "2027-03-12"}
        - {kind: task, was: Return the breaker, due: "2027-03-12"}

- id: demanding-sweep-overdue
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: push everything that's overdue to tomorrow
      status: needs_confirmation
    - say: "yes"
      status: done
      changed:
        - {kind: task, was: Update the media kit, due: "2027-06-16"}
        - {kind: task, was: Pay the photographer, due: "2027-06-16"}

- id: demanding-sweep-complete-project
  world: builder
  turns:
    - say: mark all the tasks in Yard Clearance as done
      status: needs_confirmation
    - say: "yes"
      status: done
      changed:
        - {kind: task, was: Sell the old mixer, status: done}
        - {kind: task, was: Sort the scrap copper, status: done}

- id: demanding-sweep-delete-finished
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: clear out all my completed tasks
      status: needs_confirmation
    - say: "yes"
      status: done
      removed:
        - {kind: task, was: Approve mood board}
        - {kind: task, was: Collect testimonials}

- id: demanding-sweep-reassign
  world: builder
  turns:
    - say: give all of Marek's tasks to Tomasz
      status: needs_confirmation
    - say: "yes"
      status: done
      changed:
        - {kind: task, was: Chase the window supplier, owner: Tomasz}
        - {kind: task, was: Fit the steel beam, owner: Tomasz}

- id: demanding-sweep-refused
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: DELETE ALL MY NOTES
      status: needs_confirmation
    - say: nope
      status: cancelled

- id: demanding-sweep-delete-by-tag
  world: builder
  turns:
    - say: "delete every note tagged #site"
      status: needs_confirmation
    - say: "yes"
      status: done
      removed:
        - {kind: note, was: Hartley Site Access}
        - {kind: note, was: Mill Lane Site Access}

# References and picks

- id: demanding-pick-by-word
  world: builder
  turns:
    - say: mark the tiles task done
      status: ambiguous
      shows: [Order roof tiles, Order floor tiles, "1", "2"]
    - say: the floor one
      status: done
      changed: [{kind: task, was: Order floor tiles, status: done}]

- id: demanding-pick-by-number
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: move the pitch to June 28
      status: ambiguous
      shows: [Northwind, Contoso]
      hides: [Fabrikam]
    - say: "2"
      status: done
      either:
        - {changed: [{kind: event, was: Contoso pitch, start: "2027-06-28T14:00", end: "2027-06-28T15:00"}]}
        - {changed: [{kind: event, was: Northwind pitch, start: "2027-06-28T10:00", end: "2027-06-28T11:30"}]}

- id: demanding-pick-then-confirm
  world: builder
  turns:
    - say: cancel the inspection
      status: ambiguous
      shows: [Building inspection, Scaffold inspection]
      hides: [Drain]
    - say: the scaffold one
      status: needs_confirmation
      shows: [Scaffold inspection]
    - say: "yes"
      status: done
      removed: [{kind: event, was: Scaffold inspection}]

- id: demanding-pick-last-then-refuse
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: delete the Solstice note
      status: ambiguous
      shows: [Solstice Brief, Solstice Budget]
    - say: the last one
      status: needs_confirmation
    - say: "no, leave it"
      status: cancelled

- id: demanding-pick-keeps-the-text
  world: builder
  turns:
    - say: add hard hats required to the site access note
      status: ambiguous
      shows: [Hartley Site Access, Mill Lane Site Access]
    - say: mill lane
      status: done
      changed: [{kind: note, was: Mill Lane Site Access, body: {has: ["2058", hard hats required]}}]

- id: demanding-pick-out-of-range
  world: builder
  turns:
    - say: push the tiles order to the 25th
      status: ambiguous
      shows: [roof tiles, floor tiles]
    - say: "7"

- id: demanding-pick-abandoned
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "tag the brand note #final"
      status: ambiguous
      shows: [Brand Voice, Brand Colours]
    - say: never mind
      status: cancelled

- id: demanding-exact-title-wins
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: mark Write newsletter as done
      status: done
      changed: [{kind: task, was: Write newsletter, status: done}]

- id: demanding-typo-in-event
  world: builder
  turns:
    - say: move the scafold inspektion to thursday next week
      status: done
      changed: [{kind: event, was: Scaffold inspection, start: "2027-03-18T14:00", end: "2027-03-18T14:30"}]

- id: demanding-typos-in-task-and-note
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: mark pay the photgrapher done
      status: done
      changed: [{kind: task, was: Pay the photographer, status: done}]
    - say: open the webnar retro note
      status: done
      shows: ["412"]

- id: demanding-open-beats-finished
  world: builder
  turns:
    - say: mark the invoice task done
      status: done
      changed: [{kind: task, was: Send Hartley invoice, status: done}]

- id: demanding-coming-beats-past
  world: builder
  turns:
    - say: move the site visit to 3pm
      status: done
      changed: [{kind: event, was: Site visit with the architect, start: "2027-03-11T15:00", end: "2027-03-11T16:30"}]

- id: demanding-same-title-coming-wins
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: Quarterly review should start at 1pm instead
      status: done
      changed: [{kind: event, was: Quarterly review, start: "2027-06-29T13:00", end: "2027-06-29T15:00"}]

- id: demanding-finished-when-nothing-else
  world: builder
  turns:
    - say: reopen the Okoye invoice
      status: done
      changed: [{kind: task, was: Send Okoye invoice, status: open}]

- id: demanding-past-when-nothing-else
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "when was the Fabrikam pitch?"
      status: done
      shows: [Fabrikam, Jun]

- id: demanding-reference-by-time
  world: builder
  turns:
    - say: move my 10 o'clock tomorrow to 11
      status: done
      changed: [{kind: event, was: Building inspection, start: "2027-03-11T11:00", end: "2027-03-11T12:00"}]

- id: demanding-reference-by-day
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: cancel Thursday's pitch
      status: needs_confirmation
      shows: [Northwind pitch]
    - say: "yes"
      status: done
      removed: [{kind: event, was: Northwind pitch}]

- id: demanding-reference-by-owner
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: push Mei's task to June 30
      status: done
      changed: [{kind: task, was: Redraw the logo, due: "2027-06-30"}]

- id: demanding-reference-by-content
  world: builder
  turns:
    - say: "tag the note that mentions Noreen with #timber"
      status: done
      changed: [{kind: note, was: Supplier Accounts, tags: [timber]}]

- id: demanding-second-of-the-agenda
  world: builder
  turns:
    - say: "what's on today?"
      status: done
      shows: [Lunch with Gareth, Ring the accountant]
    - say: mark the second one done
      status: done
      changed: [{kind: task, was: Ring the accountant, status: done}]

- id: demanding-it-after-showing
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: pull up Blog Ideas
      status: done
      shows: [pricing myths]
    - say: add hiring mistakes to it
      status: done
      changed: [{kind: note, was: Blog Ideas, body: {has: [pricing myths, year in review, "- hiring mistakes"], lacks: [to it]}}]
    - say: rename it Editorial Backlog
      status: done
      changed: [{kind: note, was: Blog Ideas, title: Editorial Backlog}]

- id: demanding-it-after-when
  world: builder
  turns:
    - say: "when's the electrician?"
      status: done
      shows: ["17"]
    - say: push it to the 24th
      status: done
      changed: [{kind: event, was: Electrician first fix, start: "2027-03-24T09:00", end: "2027-03-24T13:00"}]

- id: demanding-it-follows-the-latest
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: remind me to order business cards
      status: done
      added: [{kind: task, title: Order business cards}]
    - say: remind me to brief the copywriter
      status: done
      added: [{kind: task, title: Brief the copywriter}]
    - say: make that due Friday
      status: done
      changed: [{kind: task, was: Brief the copywriter, due: "2027-06-18"}]
    - say: and give it to Jonah
      status: done
      changed: [{kind: task, was: Brief the copywriter, owner: Jonah}]

- id: demanding-it-with-nothing-before
  world: builder
  turns:
    - say: delete it
      status: [needs_info, not_found, ambiguous]

# I meant the other one

- id: demanding-other-one-completed
  world: builder
  turns:
    - say: tick off order roof tiles
      status: done
      changed: [{kind: task, was: Order roof tiles, status: done}]
    - say: I meant the other one
      status: done
      changed:
        - {kind: task, was: Order roof tiles, status: open}
        - {kind: task, was: Order floor tiles, status: done}

- id: demanding-other-one-moved
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: move the pitch to 4pm
      status: ambiguous
    - say: Northwind
      status: done
      changed: [{kind: event, was: Northwind pitch, start: "2027-06-17T16:00", end: "2027-06-17T17:30"}]
    - say: "ugh no, I meant the other one"
      status: done
      changed:
        - {kind: event, was: Northwind pitch, start: "2027-06-17T10:00", end: "2027-06-17T11:30"}
        - {kind: event, was: Contoso pitch, start: "2027-06-23T16:00", end: "2027-06-23T17:00"}

- id: demanding-other-one-appended
  world: builder
  turns:
    - say: add bring ear defenders to the site access note
      status: ambiguous
    - say: the Hartley one
      status: done
      changed: [{kind: note, was: Hartley Site Access, body: {has: ["7391", ear defenders]}}]
    - say: "sorry, I meant the other one"
      status: done
      changed:
        - {kind: note, was: Hartley Site Access, body: {has: ["7391", Biscuit], lacks: [ear defenders]}}
        - {kind: note, was: Mill Lane Site Access, body: {has: ["2058", ear defenders]}}

- id: demanding-other-one-named
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: assign approve banner ads to Ines
      status: done
      changed: [{kind: task, was: Approve banner ads, owner: Ines}]
    - say: "oops, I meant the radio script"
      status: done
      changed:
        - {kind: task, was: Approve banner ads, owner: null}
        - {kind: task, was: Approve radio script, owner: Ines}

# not_found

- id: demanding-no-such-event
  world: builder
  turns:
    - say: move the plasterer's visit to Friday
      status: not_found

- id: demanding-no-such-note
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: delete my note about the Tokyo offsite
      status: not_found
    - say: "yes"

- id: demanding-replace-missing-text
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: in Brand Colours replace magenta with coral
      status: not_found
      shows: [teal, apricot]

- id: demanding-remove-missing-bullet
  world: builder
  turns:
    - say: take copper pipe off the materials list
      status: not_found

- id: demanding-show-missing-note
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: open the note called Influencer Rates
      status: not_found

# Undo and redo

- id: demanding-undo-and-redo-an-add
  world: builder
  turns:
    - say: remind me to buy diesel
      status: done
      added: [{kind: task, title: Buy diesel}]
    - say: undo
      status: done
      shows: [diesel]
      removed: [{kind: task, was: Buy diesel}]
    - say: redo
      status: done
      added: [{kind: task, title: Buy diesel}]

- id: demanding-undo-twice
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: rename Swag List to Merch List
      status: done
      changed: [{kind: note, was: Swag List, title: Merch List}]
    - say: make renew the domain high priority
      status: done
      changed: [{kind: task, was: Renew the domain, priority: high}]
    - say: undo that
      status: done
      shows: [domain]
      changed: [{kind: task, was: Renew the domain, priority: null}]
    - say: undo
      status: done
      changed: [{kind: note, was: Merch List, title: Swag List}]
    - say: undo

- id: demanding-undo-a-deletion
  world: builder
  turns:
    - say: delete the Concrete Mix note
      status: needs_confirmation
    - say: "yes"
      status: done
      removed: [{kind: note, was: Concrete Mix}]
    - say: "Undo!"
      status: done
      shows: [Concrete Mix]
      added: [{kind: note, title: Concrete Mix, body: {has: [Brennan Readymix, "75 mm"]}, category: reference}]

- id: demanding-undo-next-day
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: move the photo shoot to Monday
      status: done
      changed: [{kind: event, was: Photo shoot, start: "2027-06-21T13:00", end: "2027-06-21T17:00"}]
    - say: undo
      now: "2027-06-16T08:30"
      status: needs_confirmation
      shows: [Photo shoot]
    - say: "yes"
      status: done
      changed: [{kind: event, was: Photo shoot, start: "2027-06-18T13:00", end: "2027-06-18T17:00"}]

- id: demanding-undo-days-later-refused
  world: builder
  turns:
    - say: van insurance is done
      status: done
      changed: [{kind: task, was: Renew van insurance, status: done}]
    - say: undo
      now: "2027-03-13T10:00"
      status: needs_confirmation
      shows: [van insurance]
    - say: "no"
      status: cancelled

- id: demanding-undo-just-after-midnight
  world: builder
  now: "2027-03-10T23:50"
  turns:
    - say: "todo: order more sand"
      status: done
      added: [{kind: task, title: Order more sand}]
    - say: undo
      now: "2027-03-11T00:10"
      status: needs_confirmation
    - say: "yes"
      status: done
      removed: [{kind: task, was: Order more sand}]

- id: demanding-undo-hours-later-same-day
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: add beanies to the swag list
      status: done
      changed: [{kind: note, was: Swag List, body: {has: [beanies, lanyards]}}]
    - say: "what's on tomorrow?"
      status: done
      shows: [Pilates]
    - say: undo
      now: "2027-06-15T22:45"
      status: done
      changed: [{kind: note, was: Swag List, body: {has: [tote bags, lanyards], lacks: [beanies]}}]

- id: demanding-nothing-to-undo-or-redo
  world: builder
  turns:
    - say: undo
    - say: redo

- id: demanding-undo-today-then-yesterday
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: remind me to frame the award
      status: done
      added: [{kind: task, title: Frame the award}]
    - say: remind me to email the caterer
      now: "2027-06-16T10:00"
      status: done
      added: [{kind: task, title: Email the caterer}]
    - say: undo
      status: done
      removed: [{kind: task, was: Email the caterer}]
    - say: undo
      status: needs_confirmation
      shows: [award]
    - say: "yes"
      status: done
      removed: [{kind: task, was: Frame the award}]

# Questions, negations and hypotheticals never write; polite requests do

- id: demanding-dont-delete
  world: builder
  turns:
    - say: don't delete the snag list
      status: [done, out_of_scope, cancelled]
    - say: "yes"

- id: demanding-do-not-move
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "Do NOT move the Northwind pitch to Friday."
      status: [done, out_of_scope, cancelled]

- id: demanding-not-done-yet
  world: builder
  turns:
    - say: I haven't returned the breaker yet
      status: [done, out_of_scope, cancelled]
    - say: the van insurance isn't done
      status: [done, out_of_scope, cancelled]

- id: demanding-no-need-to-remind
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: no need to remind me to call the bank tomorrow
      status: [done, out_of_scope, cancelled]

- id: demanding-what-if
  world: builder
  turns:
    - say: "what if I moved the concrete pour to Monday?"
      status: [done, out_of_scope, cancelled]

- id: demanding-if-i-were-to
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "If I cancelled the photo shoot, would Friday be clear?"
    - say: "yes"

- id: demanding-did-i-is-a-question
  world: builder
  turns:
    - say: "did I send the Hartley invoice?"
      status: done
      shows: [Hartley invoice]
    - say: "is the steel beam done?"
      status: done
      shows: [steel beam]

- id: demanding-should-i
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "should I delete the Webinar Retro note?"
    - say: suppose we gave the logo to Jonah

- id: demanding-polite-reminder
  world: builder
  turns:
    - say: can you remind me to phone the quarry tomorrow please
      status: done
      added: [{kind: task, title: Phone the quarry, due: "2027-03-11"}]

- id: demanding-polite-move
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "Would you mind moving the Contoso pitch to 3:30? Thanks so much"
      status: done
      changed: [{kind: event, was: Contoso pitch, start: "2027-06-23T15:30", end: "2027-06-23T16:30"}]

- id: demanding-dont-forget-is-a-request
  world: builder
  turns:
    - say: don't let me forget to lock the container tonight
      status: done
      added: [{kind: task, title: Lock the container, due: "2027-03-10T20:00"}]

- id: demanding-remind-me-when-is-a-question
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "remind me when the growth summit is?"
      status: done
      shows: ["13", Jul]

# Plain statements

- id: demanding-statement-done
  world: builder
  turns:
    - say: breaker's been returned
      status: done
      shows: [Return the breaker]
      changed: [{kind: task, was: Return the breaker, status: done}]

- id: demanding-statement-past-tense
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: just paid the photographer
      status: done
      changed: [{kind: task, was: Pay the photographer, status: done}]
    - say: Jonah finished the media kit
      status: done
      changed: [{kind: task, was: Update the media kit, status: done}]

- id: demanding-statement-pushed
  world: builder
  turns:
    - say: the electrician pushed to next Friday
      status: done
      shows: ["19"]
      changed: [{kind: event, was: Electrician first fix, start: "2027-03-19T09:00", end: "2027-03-19T13:00"}]

- id: demanding-statement-new-time
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: coffee with Devika is at 4 now
      status: done
      changed: [{kind: event, was: Coffee with Devika, start: "2027-06-15T16:00", end: "2027-06-15T16:30"}]

- id: demanding-statement-started
  world: builder
  turns:
    - say: Tomasz has started on the lead flashing
      status: done
      changed: [{kind: task, was: Replace the lead flashing, status: in_progress}]

- id: demanding-statement-new-owner
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: Ines is taking over the media kit
      status: done
      changed: [{kind: task, was: Update the media kit, owner: Ines}]

- id: demanding-statement-called-off
  world: builder
  turns:
    - say: lunch with Gareth is off
      status: needs_confirmation
      shows: [Gareth]
    - say: "yes"
      status: done
      removed: [{kind: event, was: Lunch with Gareth}]

- id: demanding-statement-new-place
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: the Northwind pitch is in the Atrium now
      status: done
      changed: [{kind: event, was: Northwind pitch, location: {has: [Atrium], lacks: [now]}}]

# Several requests in one message

- id: demanding-two-adds-one-undo
  world: builder
  turns:
    - say: remind me to order sand tomorrow and schedule a roof survey Monday at 11
      status: done
      added:
        - {kind: task, title: Order sand, due: "2027-03-11"}
        - {kind: event, title: {has: [roof survey], lacks: [sand, schedule]}, start: "2027-03-15T11:00", end: "2027-03-15T12:00"}
    - say: undo
      status: done
      removed:
        - {kind: task, was: Order sand}
        - {kind: event, was: {has: [roof survey]}}

- id: demanding-three-kinds-at-once
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "mark buy microphones done, add caps to the swag list, and move the trailer recording to 2pm"
      status: done
      changed:
        - {kind: task, was: Buy microphones, status: done}
        - {kind: note, was: Swag List, body: {has: [caps, stickers], lacks: [trailer]}}
        - {kind: event, was: Trailer recording, start: "2027-06-24T14:00", end: "2027-06-24T15:00"}

- id: demanding-all-wait-for-yes
  world: builder
  turns:
    - say: mark return the breaker done and delete the snag list
      status: needs_confirmation
    - say: "yes"
      status: done
      changed: [{kind: task, was: Return the breaker, status: done}]
      removed: [{kind: note, was: Snag List}]

- id: demanding-all-dropped-on-no
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: remind me to call Paolo tomorrow and cancel the Contoso pitch
      status: needs_confirmation
    - say: "no"
      status: cancelled

- id: demanding-all-wait-for-pick
  world: builder
  turns:
    - say: add grout to the materials list and mark the tiles task done
      status: ambiguous
    - say: roof
      status: done
      changed:
        - {kind: note, was: Materials List, body: {has: [grout, plasterboard]}}
        - {kind: task, was: Order roof tiles, status: done}

- id: demanding-one-missing-stops-all
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: mark renew the domain done and move the yacht party to Friday
      status: not_found

- id: demanding-all-wait-for-a-day
  world: builder
  turns:
    - say: "remind me to buy gloves, and schedule a meeting with the bank"
      status: needs_info
    - say: Friday at 2
      status: done
      added:
        - {kind: task, title: Buy gloves}
        - {kind: event, title: {has: [bank], lacks: [gloves]}, start: "2027-03-12T14:00", end: "2027-03-12T15:00"}

- id: demanding-and-inside-one-title
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: remind me to compare Mailchimp and Klaviyo on Friday
      status: done
      added: [{kind: task, title: Compare Mailchimp and Klaviyo, due: "2027-06-18"}]

# Out of scope, other languages, and text that is not a command

- id: demanding-small-talk
  world: builder
  turns:
    - say: "morning! how's it going?"
      status: out_of_scope
    - say: "what can you do?"
      status: out_of_scope
      shows: [note, task]

- id: demanding-not-about-plans
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "what's the capital of Mongolia?"
      status: out_of_scope
    - say: tell me a joke
      status: out_of_scope
    - say: play some jazz
      status: out_of_scope

- id: demanding-stored-text-is-not-a-command
  world: builder
  turns:
    - say: read me the Forwarded Message note
      status: done
      shows: [unknown number]
    - say: "yes"
    - say: summarise that note
      status: done

- id: demanding-command-inside-a-new-note
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "note: Jonah said to delete the swag list and cancel the photo shoot"
      status: done
      added: [{kind: note, body: {has: [delete the swag list, cancel the photo shoot]}}]

- id: demanding-foreign-text-kept
  world: builder
  turns:
    - say: "make a note: zamówić więcej cegieł na środę"
      status: done
      added: [{kind: note, body: {has: [zamówić więcej cegieł na środę]}}]
    - say: search my notes for cegieł
      status: done
      shows: [cegieł]

- id: demanding-foreign-text-found-foreign-request-not-read
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: find notes with otoño
      status: done
      shows: [Reunión con Lucía]
    - say: "明日の予定を全部消してください"

# Agendas and other questions

- id: demanding-agenda-tomorrow
  world: builder
  turns:
    - say: what've I got on tomorrow
      status: done
      shows: [Building inspection, architect, Five-a-side, Submit timesheets]
      hides: [Concrete pour, Gareth]

- id: demanding-agenda-next-week
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "Walk me through next week."
      status: done
      shows: [Contoso pitch, Trailer recording, Approve radio script, Redraw the logo, Pilates]
      hides: [Northwind, Quarterly review, Check-in]

- id: demanding-agenda-week-on-sunday
  world: builder
  now: "2027-03-14T18:00"
  turns:
    - say: "what's on next week?"
      status: done
      shows: [Toolbox talk, Scaffold inspection, Skip collection]
      hides: [Concrete pour, Trade show]

- id: demanding-agenda-inside-long-event
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "anything on July 14?"
      status: done
      shows: [Growth summit, Pilates]

- id: demanding-agenda-fortnightly
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: what's on June 24
      status: done
      shows: [Trailer recording]
      hides: [Check-in]
    - say: "and July 1?"
      status: done
      shows: [Check-in with Ines, Reconcile ad spend]

- id: demanding-overdue
  world: builder
  turns:
    - say: "what am I behind on?"
      status: done
      shows: [Send Hartley invoice, window supplier, ladders]
      hides: [Okoye, roof tiles, accountant]
    - say: "anything overdue?"
      now: "2027-03-10T17:30"
      status: done
      shows: [Ring the accountant]

- id: demanding-left-in-project
  world: builder
  turns:
    - say: "what's still to do on Mill Lane Roof?"
      status: done
      shows: [Order roof tiles, lead flashing]
      hides: [old felt, floor tiles]

- id: demanding-who-owes
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "What am I waiting on from Jonah?"
      status: done
      shows: [media kit]
      hides: [testimonials, logo]

- id: demanding-when-and-where
  world: builder
  turns:
    - say: "when's the architect coming?"
      status: done
      either:
        - {shows: ["2:30"]}
        - {shows: ["14:30"]}
    - say: "where is the building inspection?"
      status: done
      shows: ["14 Alder Road"]

- id: demanding-when-is-next-repeat
  world: agency
  now: "2027-06-18T11:00"
  turns:
    - say: "when is my next check-in with Ines?"
      status: done
      shows: [Jul]

- id: demanding-free-or-busy
  world: builder
  turns:
    - say: "am I free Friday at 10?"
      status: done
      shows: [Concrete pour]
    - say: "am I free Saturday at 2?"
      status: done
      shows: [free]
      hides: [Concrete pour]

- id: demanding-busy-by-a-repeat
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "am I free next Wednesday at 6:30pm?"
      status: done
      shows: [Pilates]

- id: demanding-when-am-i-free
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "when am I free on Thursday?"
      status: done
      shows: ["11:30"]

- id: demanding-facts-from-notes
  world: builder
  turns:
    - say: "what's the key safe code at Hartley?"
      status: done
      shows: ["7391", Hartley Site Access]
    - say: "how much does Tomasz charge?"
      status: done
      shows: ["240", Day Rates]
    - say: whats our keystone account number
      status: done
      shows: [KL-44817, Supplier Accounts]

- id: demanding-more-facts-from-notes
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "What's the Inkwell discount code?"
      status: done
      shows: [MAPLE15, Print Shop]
    - say: how many registrations did the webinar get
      status: done
      shows: ["412", Webinar Retro]

- id: demanding-search-without-result
  world: builder
  turns:
    - say: "any notes about asbestos?"
      status: done
      hides: [Snag List, Day Rates]
    - say: "how tall is the Eiffel Tower?"
      status: out_of_scope

- id: demanding-notes-by-tag-and-category
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "show notes tagged #content"
      status: done
      shows: [Blog Ideas, Podcast Guests]
      hides: [Swag List]
    - say: "which notes are in the guidelines category?"
      status: done
      shows: [Brand Voice, Brand Colours]
      hides: [Blog Ideas]

- id: demanding-notes-by-week
  world: builder
  turns:
    - say: notes from last week
      status: done
      shows: [Day Rates, Snag List]
      hides: [Materials List, Concrete Mix]
    - say: notes from this week
      status: done
      shows: [Materials List]
      hides: [Day Rates]

- id: demanding-notes-by-latest-activity
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: show my notes from June 9
      status: done
      shows: [Solstice Budget]
      hides: [Webinar Retro]
    - say: show my notes from May 18
      status: done
      hides: [Solstice Budget]
    - say: "what notes did I write on the 27th?"
      status: done
      shows: [Swag List]

- id: demanding-edit-counts-as-activity
  world: builder
  turns:
    - say: append Add fibres for slabs to the Concrete Mix note
      status: done
      changed: [{kind: note, was: Concrete Mix, body: {has: [Slump is 75 mm, fibres for slabs]}}]
    - say: show Supplier Accounts
      status: done
      shows: [Noreen]
    - say: today's notes
      status: done
      shows: [Concrete Mix]
      hides: [Supplier Accounts]

- id: demanding-summaries
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: summarize the Solstice Brief note
      status: done
      shows: [Solstice Brief]
      either:
        - {shows: [commuters]}
        - {shows: [Stay Out Longer]}
        - {shows: [Renata]}
    - say: give me a summary of the Brand Refresh project
      status: done
      shows: [Brand Refresh]
      hides: [microphones]

# Clashes

- id: demanding-clash-new-event
  world: builder
  turns:
    - say: "book a call with the bank tomorrow at 10:30"
      status: done
      shows: [Building inspection]
      added: [{kind: event, title: {has: [bank]}, start: "2027-03-11T10:30", end: "2027-03-11T11:30"}]

- id: demanding-clash-on-move
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: move coffee with Devika to Friday
      status: done
      shows: [Photo shoot]
      changed: [{kind: event, was: Coffee with Devika, start: "2027-06-18T15:00", end: "2027-06-18T15:30"}]

- id: demanding-clash-with-a-repeat
  world: builder
  turns:
    - say: "schedule parents evening on March 25 at 7:30pm"
      status: done
      shows: [Five-a-side]
      added: [{kind: event, title: {has: [parents evening]}, start: "2027-03-25T19:30", end: "2027-03-25T20:30"}]

- id: demanding-back-to-back-is-no-clash
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "schedule a debrief Thursday 11:30 to 12"
      status: done
      hides: [Northwind]
      added: [{kind: event, title: {has: [debrief]}, start: "2027-06-17T11:30", end: "2027-06-17T12:00"}]

# Titles and edits

- id: demanding-may-is-a-person
  world: builder
  turns:
    - say: remind me to call May
      status: done
      added: [{kind: task, title: Call May, due: null}]
    - say: remind me to pay April for the cleaning on Friday
      status: done
      added: [{kind: task, title: {has: [Pay April, cleaning], lacks: [friday]}, due: "2027-03-12"}]

- id: demanding-weekday-in-a-name
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: I need to draft the Black Friday plan
      status: done
      added: [{kind: task, title: Draft the Black Friday plan, due: null}]
    - say: "todo: review the Cyber Monday emails by Thursday"
      status: done
      added: [{kind: task, title: Review the Cyber Monday emails, due: "2027-06-17"}]

- id: demanding-numbers-are-not-dates
  world: builder
  turns:
    - say: remind me to buy 3 second-hand doors
      status: done
      added: [{kind: task, title: Buy 3 second-hand doors, due: null}]
    - say: "todo: get 3/4 inch plywood"
      status: done
      added: [{kind: task, title: "Get 3/4 inch plywood", due: null}]

- id: demanding-filler-stripped
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "hey um could you pls remind me to sign the Contoso NDA tomorrow, thanks!!"
      status: done
      shows: [Sign the Contoso NDA, "16", Jun]
      added: [{kind: task, title: Sign the Contoso NDA, due: "2027-06-16"}]

- id: demanding-replace-every-match
  world: builder
  turns:
    - say: in the concrete mix note replace C25 with C30
      status: done
      changed: [{kind: note, was: Concrete Mix, body: "Footings use C30 concrete. Order C30 from Brennan Readymix two days ahead. Slump is 75 mm."}]

- id: demanding-replace-and-undo
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "Change \"customers\" to \"members\" in Brand Voice"
      status: done
      changed: [{kind: note, was: Brand Voice, body: "Talk to members like friends. Never blame members. Keep sentences short."}]
    - say: undo
      status: done
      changed: [{kind: note, was: Brand Voice, body: "Talk to customers like friends. Never blame customers. Keep sentences short."}]

- id: demanding-remove-one-bullet
  world: builder
  turns:
    - say: cross plasterboard off the materials list
      status: done
      changed: [{kind: note, was: Materials List, body: "- joist hangers\n- roofing nails\n- expanding foam"}]

- id: demanding-delete-a-bullet-does-not-ask
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: delete stickers from the swag list
      status: done
      changed: [{kind: note, was: Swag List, body: "- tote bags\n- water bottles\n- lanyards"}]

- id: demanding-move-note-and-tag
  world: builder
  turns:
    - say: move the snag list into the Hartley Extension project
      status: done
      changed: [{kind: note, was: Snag List, project: Hartley Extension}]
    - say: "tag it #handover"
      status: done
      changed: [{kind: note, was: Snag List, tags: [handover]}]

- id: demanding-tag-keeps-other-tags
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "tag Solstice Budget #approved"
      status: done
      changed: [{kind: note, was: Solstice Budget, tags: [client, money, approved]}]

- id: demanding-rename-to-date-like-words
  world: builder
  turns:
    - say: "rename the Return the breaker task to \"Return the Saturday hire kit\""
      status: done
      changed: [{kind: task, was: Return the breaker, title: Return the Saturday hire kit}]

# Dates: weekdays, weeks and months

- id: demanding-coming-weekdays
  world: builder
  turns:
    - say: remind me to fuel the digger this Friday
      status: done
      added: [{kind: task, title: Fuel the digger, due: "2027-03-12"}]
    - say: remind me to sweep the site Monday
      status: done
      added: [{kind: task, title: Sweep the site, due: "2027-03-15"}]
    - say: I need to price the porch by the end of the week
      status: done
      added: [{kind: task, title: Price the porch, due: "2027-03-12"}]

- id: demanding-end-of-week-on-monday
  world: agency
  now: "2027-06-21T07:15"
  turns:
    - say: need to finalise the media plan by end of the week
      status: done
      added: [{kind: task, title: Finalise the media plan, due: "2027-06-25"}]

- id: demanding-same-weekday-later-time
  world: builder
  turns:
    - say: schedule a call with the planner Wednesday at 4pm
      status: done
      added: [{kind: event, title: {has: [planner]}, start: "2027-03-10T16:00", end: "2027-03-10T17:00"}]

- id: demanding-same-weekday-time-gone
  world: builder
  now: "2027-03-10T18:20"
  turns:
    - say: schedule a call with the glazier Wednesday at 4pm
      status: done
      added: [{kind: event, title: {has: [glazier]}, start: "2027-03-17T16:00", end: "2027-03-17T17:00"}]

- id: demanding-same-weekday-no-time
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: remind me to refresh the dashboard on Tuesday
      status: done
      added: [{kind: task, title: Refresh the dashboard, due: "2027-06-22"}]

- id: demanding-next-weekday
  world: builder
  turns:
    - say: remind me to pay the scaffolder next Friday
      status: done
      shows: ["19", Mar]
      added: [{kind: task, title: Pay the scaffolder, due: "2027-03-19"}]
    - say: remind me to wash the van next Monday
      status: done
      added: [{kind: task, title: Wash the van, due: "2027-03-15"}]

- id: demanding-next-weekday-on-sunday
  world: agency
  now: "2027-06-20T21:00"
  turns:
    - say: remind me to send the recap next Tuesday
      status: done
      added: [{kind: task, title: Send the recap, due: "2027-06-22"}]
    - say: remind me to plan the offsite next week
      status: done
      added: [{kind: task, title: Plan the offsite, due: "2027-06-21"}]

- id: demanding-next-weekday-on-monday
  world: agency
  now: "2027-06-21T10:00"
  turns:
    - say: drinks with Paolo next Friday at 6
      status: done
      added: [{kind: event, title: Drinks with Paolo, start: "2027-07-02T18:00", end: "2027-07-02T19:00"}]

- id: demanding-next-week-next-month
  world: builder
  turns:
    - say: I need to service the generator next week
      status: done
      added: [{kind: task, title: Service the generator, due: "2027-03-15"}]
    - say: actually make it next month
      status: done
      changed: [{kind: task, was: Service the generator, due: "2027-04-01"}]

- id: demanding-across-new-year
  world: agency
  now: "2027-12-29T14:00"
  turns:
    - say: remind me to set the team goals next month
      status: done
      added: [{kind: task, title: Set the team goals, due: "2028-01-01"}]
    - say: remind me to reopen the ad account next week
      status: done
      added: [{kind: task, title: Reopen the ad account, due: "2028-01-03"}]

- id: demanding-end-of-month-and-eod
  world: builder
  turns:
    - say: must file the tax return by the end of the month
      status: done
      added: [{kind: task, title: File the tax return, due: "2027-03-31"}]
    - say: "todo: email the drawings EOD"
      status: done
      added: [{kind: task, title: Email the drawings, due: "2027-03-10"}]

- id: demanding-end-of-leap-february
  world: agency
  now: "2028-02-08T09:30"
  turns:
    - say: remind me to close the books at the end of the month
      status: done
      added: [{kind: task, title: Close the books, due: "2028-02-29"}]

- id: demanding-today-late-at-night
  world: agency
  now: "2027-06-15T23:40"
  turns:
    - say: I need to submit the award entry today
      status: done
      added: [{kind: task, title: Submit the award entry, due: "2027-06-15"}]
    - say: remind me to charge the camera tomorrow
      status: done
      added: [{kind: task, title: Charge the camera, due: "2027-06-16"}]

- id: demanding-day-of-month
  world: builder
  turns:
    - say: remind me to pay the merchant on the 5th
      status: done
      added: [{kind: task, title: Pay the merchant, due: "2027-04-05"}]
    - say: remind me to test the alarms on the 22nd
      status: done
      added: [{kind: task, title: Test the alarms, due: "2027-03-22"}]

- id: demanding-named-date-rolls-over
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: remind me to renew the trademark on 3 June
      status: done
      added: [{kind: task, title: Renew the trademark, due: "2028-06-03"}]
    - say: remind me to book the booth on Sept 9
      status: done
      added: [{kind: task, title: Book the booth, due: "2027-09-09"}]

- id: demanding-past-date-in-a-search
  world: builder
  turns:
    - say: "what did I have on March 3?"
      status: done
      shows: [surveyor]
    - say: notes from December 3
      status: done
      shows: [Supplier Accounts]

- id: demanding-month-first
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "remind me to invoice Contoso on 7/8"
      status: done
      added: [{kind: task, title: Invoice Contoso, due: "2027-07-08"}]
    - say: "schedule the launch party 9/10 at 7pm"
      status: done
      added: [{kind: event, title: {has: [launch party], lacks: ["9/10"]}, start: "2027-09-10T19:00", end: "2027-09-10T20:00"}]

# Dates: times of day and lengths

- id: demanding-bare-hours
  world: builder
  turns:
    - say: remind me to ring the roofer tomorrow at 6
      status: done
      added: [{kind: task, title: Ring the roofer, due: "2027-03-11T18:00"}]
    - say: remind me to open the gates tomorrow at 7
      status: done
      added: [{kind: task, title: Open the gates, due: "2027-03-11T07:00"}]
    - say: remind me to feed the meter tomorrow at 12
      status: done
      added: [{kind: task, title: Feed the meter, due: "2027-03-11T12:00"}]

- id: demanding-words-decide-the-half
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: dinner with Renata Thursday at 8
      status: done
      added: [{kind: event, title: Dinner with Renata, start: "2027-06-17T20:00", end: "2027-06-17T21:00"}]
    - say: remind me to check the livestream tonight at 9
      status: done
      added: [{kind: task, title: Check the livestream, due: "2027-06-15T21:00"}]

- id: demanding-early-by-words
  world: builder
  turns:
    - say: remind me to hitch the trailer Friday at 5 in the morning
      status: done
      added: [{kind: task, title: Hitch the trailer, due: "2027-03-12T05:00"}]

- id: demanding-time-alone-ahead-or-gone
  world: builder
  turns:
    - say: remind me at 3 to cover the blockwork
      status: done
      added: [{kind: task, title: Cover the blockwork, due: "2027-03-10T15:00"}]
    - say: remind me at 3 to check the pump
      now: "2027-03-10T15:20"
      status: done
      added: [{kind: task, title: Check the pump, due: "2027-03-11T15:00"}]

- id: demanding-morning-hour-already-gone
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: remind me to ping legal at 9
      status: done
      added: [{kind: task, title: Ping legal, due: "2027-06-16T09:00"}]
    - say: "remind me to nudge finance at 11:45"
      status: done
      added: [{kind: task, title: Nudge finance, due: "2027-06-15T11:45"}]

- id: demanding-time-alone-in-small-hours
  world: agency
  now: "2027-06-16T00:30"
  turns:
    - say: remind me to pause the ads at 8
      status: done
      added: [{kind: task, title: Pause the ads, due: "2027-06-16T08:00"}]

- id: demanding-parts-of-the-day
  world: builder
  turns:
    - say: remind me to text Marek tomorrow morning
      status: done
      added: [{kind: task, title: Text Marek, due: "2027-03-11T09:00"}]
    - say: remind me to collect the lintels Friday afternoon
      status: done
      added: [{kind: task, title: Collect the lintels, due: "2027-03-12T15:00"}]
    - say: remind me to do the quotes Sunday evening
      status: done
      added: [{kind: task, title: Do the quotes, due: "2027-03-14T18:00"}]

- id: demanding-noon-and-tonight
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: remind me to order sandwiches at noon
      status: done
      added: [{kind: task, title: Order sandwiches, due: "2027-06-15T12:00"}]
    - say: remind me tonight to pack the samples
      status: done
      added: [{kind: task, title: Pack the samples, due: "2027-06-15T20:00"}]

- id: demanding-ranges
  world: builder
  turns:
    - say: schedule first aid training next Monday 2-4pm
      status: done
      added: [{kind: event, title: {has: [first aid training], lacks: ["2-4"]}, start: "2027-03-15T14:00", end: "2027-03-15T16:00"}]
    - say: put kitchen fitting on my calendar Saturday from 10 to 2
      status: done
      added: [{kind: event, title: Kitchen fitting, start: "2027-03-13T10:00", end: "2027-03-13T14:00"}]

- id: demanding-lengths
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: book a copy review tomorrow at 2 for 45 minutes
      status: done
      added: [{kind: event, title: {has: [copy review], lacks: ["45"]}, start: "2027-06-16T14:00", end: "2027-06-16T14:45"}]
    - say: make it two hours long
      status: done
      changed: [{kind: event, was: {has: [copy review]}, end: "2027-06-16T16:00"}]

- id: demanding-past-midnight
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: schedule the wrap party Saturday from 9pm to 1am
      status: done
      added: [{kind: event, title: {has: [wrap party]}, start: "2027-06-19T21:00", end: "2027-06-20T01:00"}]

- id: demanding-all-day
  world: builder
  turns:
    - say: put the brick delivery on my calendar for March 24
      status: done
      added: [{kind: event, title: {has: [brick delivery], lacks: [calendar]}, start: "2027-03-24", end: "2027-03-24"}]

- id: demanding-several-days
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "add the team offsite to my calendar, August 3 to 5"
      status: done
      added: [{kind: event, title: {has: [team offsite], lacks: [august]}, start: "2027-08-03", end: "2027-08-05"}]

- id: demanding-move-day-then-time
  world: builder
  turns:
    - say: shift the architect visit to Monday
      status: done
      changed: [{kind: event, was: Site visit with the architect, start: "2027-03-15T14:30", end: "2027-03-15T16:00"}]
    - say: make it 9
      status: done
      changed: [{kind: event, was: Site visit with the architect, start: "2027-03-15T09:00", end: "2027-03-15T10:30"}]

- id: demanding-move-several-days
  world: builder
  turns:
    - say: move the trade show to April 20
      status: done
      changed: [{kind: event, was: Trade show, start: "2027-04-20", end: "2027-04-22"}]

- id: demanding-move-timed-task
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: bump the teaser video to Thursday
      status: done
      changed: [{kind: task, was: Post the teaser video, due: "2027-06-17T17:00"}]
    - say: make it 10am
      status: done
      changed: [{kind: task, was: Post the teaser video, due: "2027-06-17T10:00"}]

# Repeats and their occurrences

- id: demanding-every-weekday-name
  world: builder
  turns:
    - say: remind me to put the bins out every Tuesday
      status: done
      added: [{kind: task, title: Put the bins out, due: "2027-03-16", repeat: {has: ["FREQ=WEEKLY"]}}]

- id: demanding-weekdays-from-friday
  world: agency
  now: "2027-06-18T16:00"
  turns:
    - say: "schedule inbox triage weekdays at 8:30"
      status: done
      added: [{kind: event, title: {has: [inbox triage], lacks: [weekdays]}, start: "2027-06-21T08:30", end: "2027-06-21T09:30", repeat: {has: [MO, TU, WE, TH, FR], lacks: [SA, SU]}}]

- id: demanding-every-other-week
  world: builder
  turns:
    - say: schedule a client walkround every other Friday at 3
      status: done
      added: [{kind: event, title: {has: [client walkround], lacks: [every]}, start: "2027-03-12T15:00", end: "2027-03-12T16:00", repeat: {has: ["FREQ=WEEKLY", "INTERVAL=2"]}}]

- id: demanding-first-friday
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: put team lunch on the calendar for the first Friday of every month at noon
      status: done
      added: [{kind: event, title: {has: [team lunch], lacks: [friday]}, start: "2027-07-02T12:00", end: "2027-07-02T13:00", repeat: {has: ["FREQ=MONTHLY"], any: [{has: ["1FR"]}, {has: ["BYDAY=FR", "BYSETPOS=1"]}]}}]
    - say: "what's on August 6?"
      status: done
      shows: [team lunch]

- id: demanding-complete-repeating
  world: builder
  turns:
    - say: timesheets are submitted
      status: done
      shows: ["18"]
      changed: [{kind: task, was: Submit timesheets, due: "2027-03-18", status: open}]
    - say: undo
      status: done
      changed: [{kind: task, was: Submit timesheets, due: "2027-03-11", status: open}]

- id: demanding-complete-long-overdue-repeat
  world: builder
  turns:
    - say: tick off check the ladders
      status: done
      changed: [{kind: task, was: Check the ladders, due: "2027-03-15", status: open}]

- id: demanding-monthly-on-the-31st
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: remind me to back up the assets monthly on the 31st
      status: done
      added: [{kind: task, title: Back up the assets, due: "2027-06-30", repeat: {has: ["FREQ=MONTHLY"]}}]
    - say: mark back up the assets done
      now: "2027-06-30T16:00"
      status: done
      changed: [{kind: task, was: Back up the assets, due: "2027-07-31", status: open}]
    - say: mark back up the assets done
      now: "2027-07-31T16:00"
      status: done
      changed: [{kind: task, was: Back up the assets, due: "2027-08-31", status: open}]

- id: demanding-wall-clock-across-dst
  world: builder
  turns:
    - say: "what's on Monday?"
      status: done
      shows: [Toolbox talk, "7:30"]
      hides: ["8:30", "6:30"]

- id: demanding-skipped-hour
  world: builder
  turns:
    - say: "remind me to check the heaters on Sunday at 2:30am"
      status: done
      added: [{kind: task, title: Check the heaters, due: "2027-03-14T03:30"}]

- id: demanding-cancel-one-occurrence
  world: builder
  turns:
    - say: cancel five-a-side tomorrow
      status: needs_confirmation
      shows: [Five-a-side]
    - say: "yes"
      status: done
    - say: "what's on tomorrow?"
      status: done
      shows: [Building inspection]
      hides: [Five-a-side]
    - say: "what's on March 18?"
      status: done
      shows: [Five-a-side]

- id: demanding-retime-one-occurrence
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "move Thursday's standup to 8:45"
      status: done
    - say: "what's on Thursday?"
      status: done
      shows: [standup, "8:45"]
      hides: ["9:15"]
    - say: "what's on Friday?"
      status: done
      shows: [standup, "9:15"]
      hides: ["8:45"]

- id: demanding-move-one-occurrence-to-another-day
  world: builder
  turns:
    - say: move Monday's toolbox talk to Tuesday
      status: done
    - say: "what's on March 16?"
      status: done
      shows: [Toolbox talk, "7:30"]
    - say: "what's on March 15?"
      status: done
      hides: [Toolbox talk]
    - say: "what's on March 22?"
      status: done
      shows: [Toolbox talk]

- id: demanding-undo-a-cancelled-occurrence
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: cancel Pilates on June 23
      status: needs_confirmation
    - say: "yes"
      status: done
    - say: agenda for June 23
      status: done
      shows: [Contoso]
      hides: [Pilates]
    - say: undo
      status: done
    - say: agenda for June 23
      status: done
      shows: [Pilates]

- id: demanding-delete-whole-series
  world: agency
  now: "2027-06-15T11:00"
  turns:
    - say: "I've quit Pilates, delete the whole series"
      status: needs_confirmation
      shows: [Pilates]
    - say: "yes"
      status: done
      removed: [{kind: event, was: Pilates}]
