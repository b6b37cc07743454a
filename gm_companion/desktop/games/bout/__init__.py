"""What the three game screens share: the frame, the dice log and the action bar."""
