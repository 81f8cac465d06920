"""Running a program. What lies here is shared by the back ends, and none of them knows a front end."""
