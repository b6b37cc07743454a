"""What boxing’s sheets and posts say."""
