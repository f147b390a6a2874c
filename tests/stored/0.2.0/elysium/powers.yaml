- name: The Last Word
  granted_by: Command 2
  cost: 1 Blood
  pool: Social + Leadership vs Mental + Willpower
  effect: Meet someone's eyes and give an order of one word. If you win, they obey for a count of ten.

- name: Grave Strength
  granted_by: Might 2
  cost: 1 Blood
  effect: Take a +3 wild card on one Physical challenge. Whatever you were holding is bent afterwards.

- name: Read the Residue
  granted_by: Second Sight 2
  cost: 1 Blood
  pool: Mental + Investigation vs Standard
  effect: Hold a thing for a minute. On a success, a Storyteller tells you what its last holder felt.

- name: Every Eye
  granted_by: Allure 2
  cost: 1 Blood
  effect: Tap a glass and begin to speak. Everyone in the room must look at you, and only you, for thirty seconds.

- name: Between Heartbeats
  granted_by: Swiftness 1
  cost: 1 Blood
  effect: Call "Blink". Everyone near you freezes while you take five steps or pick up one thing.

- name: Nobody There
  granted_by: Shadow 2
  cost: 1 Blood
  effect: Cross your arms on your chest. Nobody notices you until you speak, touch something or leave the room.
  st_notes: A character with Second Sight 3 feels watched, and may be told so.
