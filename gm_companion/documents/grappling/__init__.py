"""What is printed and posted of grappling. Players get narration alone, of every bout alike."""
