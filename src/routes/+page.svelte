<h1>Thrifty</h1>
