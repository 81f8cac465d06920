"""From a kernel's source to a program. Nothing here knows a back end."""
