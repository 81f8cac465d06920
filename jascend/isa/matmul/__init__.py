"""The steps that the Matmul object is made of. Each is one of the cube's instructions, with its flags around it."""
