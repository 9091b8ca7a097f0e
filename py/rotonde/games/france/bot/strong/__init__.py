"""What `strong` knows beyond `normal`: it reads its rivals, blocks them, and plans all its wagons."""
