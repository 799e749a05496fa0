"""The lab: how the computer thinks, for teachers and students. No Qt here."""
