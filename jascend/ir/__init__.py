"""The program that a front end builds and a back end runs."""
