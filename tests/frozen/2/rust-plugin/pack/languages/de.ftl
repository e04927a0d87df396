dismissed-5c4fc6c0 = { $name }: { $topic } abgelehnt.
what-will-it-be-b9e0f767 = Was darf es sein?
